/* What there is to stand and land on, and the air above it. Positions are in subpixels. */
#pragma once

#include "shared/modes/arena/query.h"

enum {
    GROUND_Y = ARENA_GROUND * SUBPIXELS,
    ARENA_WIDTH = SCREEN_WIDTH * SUBPIXELS,
    NO_LEDGE = -1,
};

typedef struct {
    const ArenaLevel *level;
    const int32_t *mend_ticks; /* one for each ledge */
    int32_t twist;
    int32_t round_tick;
    int32_t first_gust; /* its direction, or 0 while no wind blows */
} Terrain;

typedef struct {
    int32_t y;
    int ledge; /* or NO_LEDGE for the ground */
} Surface;

static inline Terrain terrain_of(const ArenaWorld *world, const ArenaLevel *level) {
    return (Terrain){level, world->ledge_mend_ticks, world->twist, world->round_tick,
                     world->phase == PHASE_PLAYING ? arena_mirror(world) : 0};
}

static inline int32_t terrain_wind(const Terrain *terrain, int32_t tick) {
    return wind_speed(terrain->level, terrain->first_gust, tick - terrain->round_tick);
}

/* Whether a ledge is whole at `tick`, and comes within `reach` of `x`. */
static inline bool terrain_ledge_holds(const Terrain *terrain, int index, int32_t x, int32_t reach,
                                       int32_t tick) {
    const Ledge *ledge = &terrain->level->ledges[index];
    int32_t left = ledge_x_at(ledge, tick) * SUBPIXELS;
    return x + reach >= left && x - reach <= left + ledge->width * SUBPIXELS &&
           tick >= terrain->mend_ticks[index];
}

/* The first surface at or below `at`, for feet that spread `reach` to either side. */
static inline Surface terrain_below(const Terrain *terrain, Vector at, int32_t reach,
                                    int32_t tick) {
    Surface surface = {GROUND_Y, NO_LEDGE};
    for (int i = 0; i < terrain->level->ledge_count && at.y < GROUND_Y; i++) {
        int32_t y = terrain->level->ledges[i].y * SUBPIXELS;
        if (y >= at.y && y < surface.y && terrain_ledge_holds(terrain, i, at.x, reach, tick)) {
            surface = (Surface){y, i};
        }
    }
    return surface;
}

/* Where something that rested at `at` is once its ledge has drifted on to `tick`. */
static inline int32_t terrain_carry(const Terrain *terrain, Vector at, int32_t reach,
                                    int32_t tick) {
    for (int i = 0; i < terrain->level->ledge_count && at.y < GROUND_Y; i++) {
        const Ledge *ledge = &terrain->level->ledges[i];
        if (ledge->drift && ledge->y * SUBPIXELS == at.y &&
            terrain_ledge_holds(terrain, i, at.x, reach, tick - 1)) {
            int32_t shift = ledge_x_at(ledge, tick) - ledge_x_at(ledge, tick - 1);
            return clamp_int(at.x + shift * SUBPIXELS, 0, ARENA_WIDTH);
        }
    }
    return at.x;
}

/* Whether feet at `at` are on one of the ground's patches. */
static inline bool patches_contain(const PatchList *patches, Vector at) {
    for (int i = 0; i < patches->count && at.y == GROUND_Y; i++) {
        const Patch *patch = &patches->items[i];
        if (at.x >= patch->x * SUBPIXELS && at.x <= (patch->x + patch->width) * SUBPIXELS) {
            return true;
        }
    }
    return false;
}
