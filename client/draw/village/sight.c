#include "client/draw/village/sight.h"

#include <math.h>

Sight sight_of(const Stage *stage, Canvas *canvas, const View *view) {
    const VillageWorld *now = view->current;
    bool finished = now->phase == PHASE_MATCH_OVER;
    return (Sight){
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

Spot sight_enemy(const Sight *sight, int slot) {
    const Enemy *now = &sight->now->enemies[slot];
    const Enemy *before = &sight->before->enemies[slot];
    Vector at = village_enemy_position(sight->now, sight->level, now, sight->now->tick);
    if (before->health > 0) {
        at = painter_mix(
            village_enemy_position(sight->before, sight->level, before, sight->before->tick), at,
            sight->blend);
    }
    return ground_spot(at);
}

Spot sight_villager(const Sight *sight, int seat) {
    Vector at =
        painter_mix(villager_position(&sight->before->players[seat], sight->before->tick),
                    villager_position(&sight->now->players[seat], sight->now->tick), sight->blend);
    at.x += (int)(sight->view->nudge_x[seat] * SUBPIXELS);
    at.y += (int)(sight->view->nudge_y[seat] * SUBPIXELS);
    return ground_spot(at);
}

float sight_age(const Sight *sight, int32_t tick) {
    return (float)(sight->now->tick - tick) - 1 + sight->blend;
}

Spot route_spot(const Route *route, int32_t distance) {
    const Leg *leg = route->legs;
    while (leg + 1 < route->legs + route->leg_count && leg[1].start <= distance) {
        leg++;
    }
    int64_t along = distance - leg->start;
    return ground_spot((Vector){leg->from.x + (int32_t)(leg->heading.x * along / HEADING_UNIT),
                                leg->from.y + (int32_t)(leg->heading.y * along / HEADING_UNIT)});
}
