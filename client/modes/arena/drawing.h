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

ArenaDrawing arena_drawing_of(const SceneState *state, Canvas *canvas, const View *view);

/* painter_mix at this frame's blend, in pixels. */
Spot arena_drawing_mix(const ArenaDrawing *drawing, Vector before, Vector now);

/* The same for a thing in flight, as it was `ago` ticks earlier. */
Spot arena_drawing_in_flight(const ArenaDrawing *drawing, const Motion *motion, int ago);

Spot arena_drawing_rock(const ArenaDrawing *drawing, int slot);
Spot arena_drawing_caveman(const ArenaDrawing *drawing, int seat);

/* Whether a blinking thing is lit. Never, when flashes are off. */
bool arena_drawing_blinks(const ArenaDrawing *drawing, int ticks_lit);

/* A bar in an outline, filled to `value` out of `full`. */
void arena_drawing_gauge(const ArenaDrawing *drawing, Rect rect, int value, int full, Color color);

static inline Spot spot_of(Vector at) {
    return (Spot){(at.x + SUBPIXELS / 2) / SUBPIXELS, (at.y + SUBPIXELS / 2) / SUBPIXELS};
}

/* terrain.c */
void terrain_paint(Canvas *canvas, const Art *art, const ArenaLevel *level);
void terrain_draw(const ArenaDrawing *drawing);
void terrain_draw_front(const ArenaDrawing *drawing); /* the tar that feet sink into */
bool terrain_has_patch(const PatchList *patches, int x);

/* hazards.c */
void hazards_draw_shadows(const ArenaDrawing *drawing);
void hazards_draw_trails(const ArenaDrawing *drawing);
void hazards_draw(const ArenaDrawing *drawing);

/* figures.c */
void figures_draw(const ArenaDrawing *drawing);
bool figures_is_cheering(const View *view, int seat);

/* reactions.c */
void reactions_take_event(SceneState *state, const View *view, const Event *event);
void reactions_pulse(SceneState *state, const View *view);

/* hud.c, banners.c and debug.c */
void arena_draw_hud(const SceneState *state, Canvas *canvas, const View *view);
void arena_draw_banners(const SceneState *state, Canvas *canvas, const View *view);
void arena_draw_debug(const SceneState *state, Canvas *canvas, const View *view);
