/* One frame of an arena in the making, and the layers that draw it. */
#pragma once

#include "client/draw/signs.h"
#include "client/modes/arena/theme.h"
#include "shared/modes/arena/query.h"

typedef struct {
    const SceneState *state;
    const Art *art;
    Canvas *canvas;
    const View *view;
    const ArenaLevel *level;
    const ArenaWorld *before, *now, *confirmed;
    float blend;
    bool finished; /* the world has stopped for good, so only the scene's clock moves things */
} ArenaDrawing;

/* The frame that shows what a caveman is doing. */
typedef struct {
    Animation animation;
    int frame;
    int sunk; /* pixels into the ground */
} Stance;

enum {
    HEAD_HEIGHT = 28,
    CHEST_HEIGHT = 12,
};

ArenaDrawing arena_drawing_of(const SceneState *state, Canvas *canvas, const View *view);

/* painter_mix at this frame's blend, in pixels. */
Spot arena_drawing_mix(const ArenaDrawing *drawing, Vector before, Vector now);

/* The same for a thing in flight, as it was `ago` ticks earlier. */
Spot arena_drawing_in_flight(const ArenaDrawing *drawing, const Motion *motion, int ago);

Spot arena_drawing_rock(const ArenaDrawing *drawing, int slot);
Spot arena_drawing_caveman(const ArenaDrawing *drawing, int seat);

/* A ledge where it is drawn. */
Ledge arena_drawing_ledge(const ArenaDrawing *drawing, int index);

/* Whether a blinking thing is lit. Never, when flashes are off. */
bool arena_drawing_blinks(const ArenaDrawing *drawing, int ticks_lit);

/* A bar in an outline, filled to `value` out of `full`. */
void arena_drawing_gauge(const ArenaDrawing *drawing, Rect rect, int value, int full, Color color);

/* A picture by its bottom centre, inside an outline if `ring` is set. */
void arena_drawing_ringed(const ArenaDrawing *drawing, const Picture *picture, Spot at,
                          PictureStyle style, Color ring);

/* Arrows march along the ground that is not safe. */
void arena_drawing_chevrons(const ArenaDrawing *drawing, int direction, Color color);

static inline const Picture *arena_drawing_picture(const ArenaDrawing *drawing, const char *name) {
    return sprites_find(&drawing->art->sprites, name);
}

static inline Spot spot_of(Vector at) {
    return (Spot){(at.x + SUBPIXELS / 2) / SUBPIXELS, (at.y + SUBPIXELS / 2) / SUBPIXELS};
}

/* painter.c: the backdrop, what moves in it, and all that lies in front of that */
void arena_prepare(SceneState *state, const Level *level);
void arena_draw_sky(const ArenaDrawing *drawing);
void arena_draw_field(const ArenaDrawing *drawing);

/* terrain.c */
void terrain_paint(SceneState *state, const ArenaLevel *level);
void terrain_draw(const ArenaDrawing *drawing);
void terrain_draw_front(const ArenaDrawing *drawing); /* the tar that feet sink into */
bool terrain_has_patch(const PatchList *patches, int x);

/* hazards.c */
void hazards_draw_shadows(const ArenaDrawing *drawing);
void hazards_draw_trails(const ArenaDrawing *drawing);
void hazards_draw(const ArenaDrawing *drawing);

/* struck.c */
void struck_draw_paths(const ArenaDrawing *drawing);
void struck_draw_rock(const ArenaDrawing *drawing, const Rock *rock, const Picture *picture,
                      Spot at);

/* weather.c: what lies behind the cavemen, and what lies in front */
void weather_draw_back(const ArenaDrawing *drawing);
void weather_draw_front(const ArenaDrawing *drawing);

/* night.c */
void night_draw(const ArenaDrawing *drawing);
bool night_hides(const ArenaDrawing *drawing, Spot at);

/* swing.c */
bool swing_shows(Pose pose);
Stance swing_stance(const ArenaDrawing *drawing, int seat);
void swing_draw_club(const ArenaDrawing *drawing, int seat, Spot feet);
void swing_draw_signs(const ArenaDrawing *drawing, int seat, Spot feet);

/* gifts.c */
const char *gift_title(int32_t kind);
void gifts_draw_worn(const ArenaDrawing *drawing, int seat, Spot feet, bool club_in_hand);
void gifts_draw_stampedes(const ArenaDrawing *drawing);

/* figures.c */
void figures_draw(const ArenaDrawing *drawing);
bool figures_is_cheering(const View *view, int seat);

/* reactions.c */
void reactions_take_event(SceneState *state, const View *view, const Event *event);
void reactions_pulse(SceneState *state, const View *view);

/* coach.c */
void coach_watch(SceneState *state, const View *view);
void coach_take_event(SceneState *state, const View *view, const Event *event);

/* hud.c, banners.c and debug.c */
void arena_draw_hud(const SceneState *state, Canvas *canvas, const View *view);
void arena_draw_banners(const SceneState *state, Canvas *canvas, const View *view);
void arena_draw_debug(const SceneState *state, Canvas *canvas, const View *view);
