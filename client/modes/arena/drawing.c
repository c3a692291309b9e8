#include "client/modes/arena/drawing.h"

#include <math.h>

ArenaDrawing arena_drawing_of(const SceneState *state, Canvas *canvas, const View *view) {
    const ArenaWorld *now = view->current;
    bool finished = now->phase == PHASE_MATCH_OVER;
    return (ArenaDrawing){
        .state = state,
        .art = state->art,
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

Spot arena_drawing_mix(const ArenaDrawing *drawing, Vector before, Vector now) {
    return spot_of(painter_mix(before, now, drawing->blend));
}

Spot arena_drawing_in_flight(const ArenaDrawing *drawing, const Motion *motion, int ago) {
    return arena_drawing_mix(drawing, motion_position(motion, drawing->before->tick - ago),
                             motion_position(motion, drawing->now->tick - ago));
}

Spot arena_drawing_rock(const ArenaDrawing *drawing, int slot) {
    const Rock *now = &drawing->now->rocks[slot];
    const Rock *before = &drawing->before->rocks[slot];
    if (before->kind != now->kind || before->id != now->id) {
        before = now; /* the slot held another rock */
    }
    return arena_drawing_mix(drawing, motion_position(&before->motion, drawing->before->tick),
                             motion_position(&now->motion, drawing->now->tick));
}

Spot arena_drawing_caveman(const ArenaDrawing *drawing, int seat) {
    const Caveman *now = &drawing->now->cavemen[seat];
    const Caveman *before = &drawing->before->cavemen[seat];
    if (!before->present || drawing->before->round != drawing->now->round) {
        before = now;
    }
    Vector at =
        painter_mix((Vector){before->x, before->y}, (Vector){now->x, now->y}, drawing->blend);
    at.x += (int)(drawing->view->nudge_x[seat] * SUBPIXELS);
    at.y += (int)(drawing->view->nudge_y[seat] * SUBPIXELS);
    if (drawing->finished) {
        at.y =
            arena_surface_below(drawing->now, drawing->level, at); /* not left hanging in a jump */
    }
    return spot_of(at);
}

Ledge arena_drawing_ledge(const ArenaDrawing *drawing, int index) {
    /* It moves by whole pixels, so this is where a rider's feet round to. */
    return arena_ledge(drawing->blend < 0.5F ? drawing->before : drawing->now, drawing->level,
                       index);
}

bool arena_drawing_blinks(const ArenaDrawing *drawing, int ticks_lit) {
    return drawing->state->flashes && !drawing->finished && drawing->now->tick / ticks_lit % 2 == 1;
}

void arena_drawing_gauge(const ArenaDrawing *drawing, Rect rect, int value, int full, Color color) {
    canvas_fill(drawing->canvas, rect_inset(rect, -1), COLOR_INK);
    canvas_fill(drawing->canvas, rect, COLOR_DUSK);
    rect.width = rect.width * clamp_int(value, 0, full) / full;
    canvas_fill(drawing->canvas, rect, color);
}

void arena_drawing_ringed(const ArenaDrawing *drawing, const Picture *picture, Spot at,
                          PictureStyle style, Color ring) {
    static const Spot around[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    PictureStyle outline = style;
    outline.tint = ring;
    for (int i = 0; ring && i < COUNT_OF(around); i++) {
        picture_stand(drawing->canvas, picture, at.x + around[i].x, at.y + around[i].y, outline);
    }
    picture_stand(drawing->canvas, picture, at.x, at.y, style);
}

void arena_drawing_chevrons(const ArenaDrawing *drawing, int direction, Color color) {
    const int step = 16;
    const Picture *chevron = arena_drawing_picture(drawing, "chevron");
    PictureStyle style = {.flip = direction < 0, .dye = PALETTE[color]};
    for (int x = drawing->now->tick % step; x < SCREEN_WIDTH; x += step) {
        picture_stand(drawing->canvas, chevron, direction > 0 ? x : SCREEN_WIDTH - x,
                      ARENA_GROUND + 13, style);
    }
}
