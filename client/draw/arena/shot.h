/* One frame of an arena in the making, and the layers that draw it. */
#pragma once

#include "client/draw/arena/theme.h"
#include "client/draw/signs.h"
#include "shared/rules/arena/query.h"

typedef struct {
    const Stage *stage;
    const Art *art;
    Canvas *canvas;
    const View *view;
    const ArenaLevel *level;
    const ArenaWorld *before, *now, *confirmed;
    float blend;
    bool finished; /* the world has stopped for good, so only the stage's clock moves things */
} Shot;

Shot shot_of(const Stage *stage, Canvas *canvas, const View *view);

/* painter_mix at this frame's blend, in pixels. */
Spot shot_between(const Shot *shot, Vector before, Vector now);

/* The same for a thing in flight, as it was `ago` ticks earlier. */
Spot shot_in_flight(const Shot *shot, const Motion *motion, int ago);

Spot shot_rock(const Shot *shot, int slot);
Spot shot_caveman(const Shot *shot, int seat);

/* Whether a blinking thing is lit. Never, when flashes are off. */
bool shot_blinks(const Shot *shot, int ticks_lit);

/* A bar in an outline, filled to `value` out of `full`. */
void shot_gauge(const Shot *shot, Rect rect, int value, int full, Color color);

static inline Spot spot_of(Vector at) {
    return (Spot){(at.x + SUBPIXELS / 2) / SUBPIXELS, (at.y + SUBPIXELS / 2) / SUBPIXELS};
}

/* terrain.c */
void terrain_paint(Canvas *canvas, const Art *art, const ArenaLevel *level);
void terrain_draw(const Shot *shot);
void terrain_draw_front(const Shot *shot); /* the tar that feet sink into */
bool terrain_has_patch(const PatchList *patches, int x);

/* hazards.c */
void hazards_draw_shadows(const Shot *shot);
void hazards_draw_trails(const Shot *shot);
void hazards_draw(const Shot *shot);

/* figures.c */
void figures_draw(const Shot *shot);
bool figures_is_cheering(const View *view, int seat);

/* reactions.c */
void reactions_take_event(Stage *stage, const View *view, const Event *event);
void reactions_pulse(Stage *stage, const View *view);

/* hud.c, banners.c and debug.c */
void arena_draw_hud(const Stage *stage, Canvas *canvas, const View *view);
void arena_draw_banners(const Stage *stage, Canvas *canvas, const View *view);
void arena_draw_debug(const Stage *stage, Canvas *canvas, const View *view);
