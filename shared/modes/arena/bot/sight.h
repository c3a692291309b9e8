/* What a player can see of an arena. A bot's brain is handed this and never the world, so it has no
 * way to the seed, to a rock that is not yet announced, or to the other player's buttons. */
#pragma once

#include "shared/modes/arena/terrain.h"

typedef struct {
    const ArenaLevel *level;
    int32_t tick;
    bool playing;
    bool survival;
    Caveman self, other;
    Rock rocks[ROCK_CAPACITY]; /* with the warnings, whose mark and shadow give their path away */
    Fire fires[FIRE_CAPACITY];
    Item items[ITEM_CAPACITY];
    Motion stones[STONE_CAPACITY]; /* the rival's */
    int rock_count, fire_count, item_count, stone_count;
    Bird bird;
    bool pup_is_busy;
    int32_t ledge_mend_ticks[LEDGE_CAPACITY];
} Sight;

void sight_take(Sight *sight, const ArenaWorld *world, const ArenaLevel *level, int seat);

static inline Terrain sight_terrain(const Sight *sight) {
    return (Terrain){sight->level, sight->ledge_mend_ticks};
}
