/* What a player can see of a village. The brain is handed this and never the world, so it has no
 * way to the seed or to its partner's buttons. */
#pragma once

#include "shared/modes/village/query.h"

typedef struct {
    const VillageLevel *level;
    int32_t tick;
    bool playing;
    int seat;
    const Villager *self;
    struct {
        bool present, picking, voted, hurries;
        Tile tile;
    } partner;
    const Tower *towers; /* TOWER_CAPACITY slots */
    int32_t wave;        /* the latest to have started, from 1 */
    int32_t last_wave;
    bool waiting; /* for the next */
} VillageSight;

/* It holds as long as the world does. */
VillageSight village_sight(const VillageWorld *world, const VillageLevel *level, int seat);

/* The tower on a tile, or NULL. */
const Tower *village_sight_tower(const VillageSight *sight, Tile tile);
