#include "client/draw/village/vista.h"

#include <math.h>

Vista vista_of(const Stage *stage, Canvas *canvas, const View *view) {
    const VillageWorld *now = view->current;
    bool finished = now->phase == PHASE_MATCH_OVER;
    return (Vista){
        .stage = stage,
        .art = stage->art,
        .canvas = canvas,
        .view = view,
        .level = village_level(view->level),
        .before = view->previous,
        .now = now,
        .confirmed = view->confirmed,
        .blend = finished ? 1 : fminf(fmaxf(view->blend, 0), 1),
        .finished = finished,
    };
}

Spot vista_enemy(const Vista *vista, int slot) {
    const Enemy *now = &vista->now->enemies[slot];
    const Enemy *before = &vista->before->enemies[slot];
    Vector at = village_enemy_position(vista->now, vista->level, now, vista->now->tick);
    if (before->health > 0) {
        at = painter_mix(
            village_enemy_position(vista->before, vista->level, before, vista->before->tick), at,
            vista->blend);
    }
    return ground_spot(at);
}

Spot vista_villager(const Vista *vista, int seat) {
    Vector at =
        painter_mix(villager_position(&vista->before->players[seat], vista->before->tick),
                    villager_position(&vista->now->players[seat], vista->now->tick), vista->blend);
    at.x += (int)(vista->view->nudge_x[seat] * SUBPIXELS);
    at.y += (int)(vista->view->nudge_y[seat] * SUBPIXELS);
    return ground_spot(at);
}

float vista_age(const Vista *vista, int32_t tick) {
    return (float)(vista->now->tick - tick) - 1 + vista->blend;
}
