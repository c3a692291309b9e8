#include "client/modes/village/drawing.h"

#include <math.h>

VillageDrawing village_drawing_of(const SceneState *state, Canvas *canvas, const View *view) {
    const VillageWorld *now = view->current;
    bool finished = now->phase == PHASE_MATCH_OVER;
    return (VillageDrawing){
        .state = state,
        .art = state->art,
        .canvas = canvas,
        .view = view,
        .level = village_level(view->level),
        .before = view->previous,
        .now = now,
        .confirmed = view->confirmed,
        .blend = finished ? 1 : fminf(fmaxf(view->blend, 0), 1),
        .time = village_time(now),
        .finished = finished,
    };
}

Spot village_drawing_enemy(const VillageDrawing *drawing, int slot) {
    const Enemy *now = &drawing->now->enemies[slot];
    const Enemy *before = &drawing->before->enemies[slot];
    Vector at = village_enemy_position(drawing->now, drawing->level, now, drawing->time);
    if (before->health > 0) {
        at = painter_mix(village_enemy_position(drawing->before, drawing->level, before,
                                                village_time(drawing->before)),
                         at, drawing->blend);
    }
    return ground_spot(at);
}

Spot village_drawing_villager(const VillageDrawing *drawing, int seat) {
    Vector at = painter_mix(
        villager_position(&drawing->before->players[seat], drawing->before->tick),
        villager_position(&drawing->now->players[seat], drawing->now->tick), drawing->blend);
    at.x += (int)(drawing->view->nudge_x[seat] * SUBPIXELS);
    at.y += (int)(drawing->view->nudge_y[seat] * SUBPIXELS);
    return ground_spot(at);
}

float village_drawing_age(const VillageDrawing *drawing, int32_t tick) {
    float step = drawing->now->gained == drawing->before->gained ? 1 : 2;
    return (float)(drawing->time - tick) - step * (1 - drawing->blend);
}
