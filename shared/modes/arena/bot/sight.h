/* What a player can see of an arena. A bot's brain is handed this and never the world, so it has no
 * way to the seed, to a rock that is not yet announced, or to the other player's buttons. */
#pragma once

#include "shared/modes/arena/caveman.h"

/* What a stage of the Journey asks for, as pixels that a bot would go for each. Else zeroed. */
typedef struct {
    Vector place;
    int32_t place_worth;
    int32_t strike_worths[ROCK_CAPACITY]; /* by the rock's place in the Sight */
    int32_t near_miss_worth;
    bool hunts_birds;
    bool alone; /* so no rock is left to the other caveman */
} Task;

typedef struct {
    const ArenaLevel *level;
    int32_t tick;
    int seat;
    bool playing, round_over;
    bool survival, duel;
    bool has_lava;
    Caveman self, other;
    /* Those that can hurt it. A mark and a shadow give a warning's path away. */
    Rock rocks[ROCK_CAPACITY];
    Fire fires[FIRE_CAPACITY];
    Item items[ITEM_CAPACITY];
    Motion stones[STONE_CAPACITY]; /* the rival's */
    int rock_count, fire_count, item_count, stone_count;
    Bird bird;
    Stampede stampede; /* the rival's */
    bool pup_is_busy;
    int32_t ledge_mend_ticks[LEDGE_CAPACITY];
    int32_t twist, round_tick, first_gust; /* as in Terrain */
    Task task;
} Sight;

void sight_take(Sight *sight, const ArenaWorld *world, const ArenaLevel *level, int seat);

static inline Terrain sight_terrain(const Sight *sight) {
    return (Terrain){sight->level, sight->ledge_mend_ticks, sight->twist, sight->round_tick,
                     sight->first_gust};
}

static inline const Mask *sight_mask(const Sight *sight, int32_t rock_kind) {
    return &rock_masks(sight->level, sight->twist)[rock_kind];
}

/* The height of what it stands on, or will come down on. */
static inline int32_t sight_floor(const Sight *sight) {
    Terrain terrain = sight_terrain(sight);
    return terrain_below(&terrain, caveman_position(&sight->self), FOOT_REACH, sight->tick).y;
}
