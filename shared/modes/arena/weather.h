/* What comes and goes with the clock alone: gusts, drifting ledges, geysers and the lava's tide.
 * None of it is in the world, so it costs a snapshot nothing and is never guessed wrong. */
#pragma once

#include <stdlib.h>

#include "shared/modes/arena/world.h"

enum {
    GUST_PERIOD = 9 * TICKS_PER_SECOND, /* after which the next blows the other way */
    GUST_START = 4 * TICKS_PER_SECOND,
    WIND_MAX_SPEED = 48, /* subpixels a tick */

    DRIFT_PERIOD = 10 * TICKS_PER_SECOND, /* there and back */

    GEYSER_PERIOD = 6 * TICKS_PER_SECOND,
    GEYSER_BUBBLE_TICKS = 60,
    GEYSER_SPOUT_TICKS = 50,
    GEYSER_WIDTH = 20, /* pixels, as is the next */
    GEYSER_HEIGHT = 56,

    LAVA_PERIOD = 14 * TICKS_PER_SECOND,
    LAVA_WARNING_TICKS = 2 * TICKS_PER_SECOND,
    LAVA_TIDE_TICKS = 3 * TICKS_PER_SECOND, /* at the end of each period */
    LAVA_MAX_HEIGHT = 16 * SUBPIXELS,
};

/* In subpixels a tick, to the right. `first_way` is the direction of a round's first gust. */
static inline int32_t wind_speed(const ArenaLevel *level, int32_t first_way, int32_t round_ticks) {
    if (level->wind == 0 || round_ticks < 0) {
        return 0;
    }
    int32_t beat = round_ticks % GUST_PERIOD;
    int32_t swell = clamp_int(min_int(beat - GUST_START, GUST_PERIOD - beat), 0, WIND_MAX_SPEED);
    return (round_ticks / GUST_PERIOD % 2 ? -first_way : first_way) * (swell * level->wind / 100);
}

/* Its left end at `tick`, in whole pixels so that it never shakes under a rider. */
static inline int32_t ledge_x_at(const Ledge *ledge, int32_t tick) {
    if (ledge->drift == 0) {
        return ledge->x;
    }
    int32_t beat = max_int(tick, 0) % DRIFT_PERIOD;
    return ledge->x + ledge->drift * min_int(beat, DRIFT_PERIOD - beat) / (DRIFT_PERIOD / 2);
}

/* Ticks since it began to spout, or minus those until it does. It bubbles for the last
 * GEYSER_BUBBLE_TICKS before, and spouts while this is from 0 to below GEYSER_SPOUT_TICKS. */
static inline int32_t geyser_age(const Geyser *geyser, int32_t tick) {
    int32_t beat = (tick + GEYSER_PERIOD - geyser->delay * TICKS_PER_SECOND) % GEYSER_PERIOD;
    return beat - (GEYSER_PERIOD - GEYSER_SPOUT_TICKS);
}

static inline bool geyser_covers(const Geyser *geyser, int32_t x) {
    return abs(x - geyser->x * SUBPIXELS) <= GEYSER_WIDTH * SUBPIXELS / 2;
}

/* Ticks since the tide began to rise, or minus those until it does. */
static inline int32_t lava_age(int32_t round_ticks) {
    return max_int(round_ticks, 0) % LAVA_PERIOD - (LAVA_PERIOD - LAVA_TIDE_TICKS);
}

/* Above the ground, in subpixels. */
static inline int32_t lava_height(int32_t round_ticks) {
    int32_t age = lava_age(round_ticks);
    return clamp_int(min_int(age, LAVA_TIDE_TICKS - age) * (SUBPIXELS / 2), 0, LAVA_MAX_HEIGHT);
}
