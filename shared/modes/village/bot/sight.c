#include "shared/modes/village/bot/sight.h"

VillageSight village_sight(const VillageWorld *world, const VillageLevel *level, int seat) {
    const Villager *partner = &world->players[1 - seat];
    return (VillageSight){
        .level = level,
        .tick = world->tick,
        .playing = world->phase == PHASE_PLAYING,
        .seat = seat,
        .self = &world->players[seat],
        .partner = {partner->present, partner->picking, partner->voted, partner->hurries,
                    partner->tile},
        .towers = world->towers,
        .wave = world->wave,
        .last_wave = village_last_wave(world, level),
        .waiting = world->waiting,
    };
}

const Tower *village_sight_tower(const VillageSight *sight, Tile tile) {
    for (int i = 0; i < TOWER_CAPACITY; i++) {
        if (sight->towers[i].level > 0 && tile_equals(sight->towers[i].tile, tile)) {
            return &sight->towers[i];
        }
    }
    return NULL;
}
