#include "client/draw/arena/shot.h"

#include <math.h>

Shot shot_of(const Stage *stage, Canvas *canvas, const View *view) {
    const ArenaWorld *now = view->current;
    bool finished = now->phase == PHASE_MATCH_OVER;
    return (Shot){
        .stage = stage,
        .art = stage->art,
        .canvas = canvas,
        .view = view,
        .level = arena_level(view->level),
        .before = view->previous,
        .now = now,
        .confirmed = view->confirmed,
        .blend = finished ? 1 : fminf(fmaxf(view->blend, 0), 1),
        .finished = finished,
    };
}

Spot shot_between(const Shot *shot, Vector before, Vector now) {
    return spot_of(painter_mix(before, now, shot->blend));
}

Spot shot_in_flight(const Shot *shot, const Motion *motion, int ago) {
    return shot_between(shot, motion_position(motion, shot->before->tick - ago),
                        motion_position(motion, shot->now->tick - ago));
}

Spot shot_rock(const Shot *shot, int slot) {
    const Rock *now = &shot->now->rocks[slot];
    const Rock *before = &shot->before->rocks[slot];
    if (before->kind != now->kind || before->id != now->id) {
        before = now; /* the slot held another rock */
    }
    return shot_between(shot, motion_position(&before->motion, shot->before->tick),
                        motion_position(&now->motion, shot->now->tick));
}

Spot shot_caveman(const Shot *shot, int seat) {
    const Caveman *now = &shot->now->cavemen[seat];
    const Caveman *before = &shot->before->cavemen[seat];
    if (!before->present || shot->before->round != shot->now->round) {
        before = now;
    }
    Vector at = painter_mix((Vector){before->x, before->y}, (Vector){now->x, now->y}, shot->blend);
    at.x += (int)(shot->view->nudge_x[seat] * SUBPIXELS);
    at.y += (int)(shot->view->nudge_y[seat] * SUBPIXELS);
    if (shot->finished) {
        at.y = arena_surface_below(shot->now, shot->level, at); /* not left hanging in a jump */
    }
    return spot_of(at);
}

bool shot_blinks(const Shot *shot, int ticks_lit) {
    return shot->stage->flashes && !shot->finished && shot->now->tick / ticks_lit % 2 == 1;
}

void shot_gauge(const Shot *shot, Rect rect, int value, int full, Color color) {
    canvas_fill(shot->canvas, rect_inset(rect, -1), COLOR_INK);
    canvas_fill(shot->canvas, rect, COLOR_DUSK);
    rect.width = rect.width * clamp_int(value, 0, full) / full;
    canvas_fill(shot->canvas, rect, color);
}
