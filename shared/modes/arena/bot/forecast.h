/* Where a bot expects danger in the ticks to come, from what it has noticed. */
#pragma once

#include "shared/modes/arena/bot/personality.h"

enum {
    NO_ROCK = -1,
    FORECAST_TICKS = 48,
    FORECAST_ZONES = 12, /* for each tick */
};

typedef enum {
    HARM_NONE,
    HARM_CLOSE, /* nearer than it likes */
    HARM_DAZE,
    HARM_HIT,
} Harm;

/* A box that a caveman's position must keep out of. */
typedef struct {
    int32_t x, reach, top, bottom;
    Harm harm;
    bool crushes_holes;
} Zone;

/* Index 0 is the next tick. */
typedef struct {
    Zone zones[FORECAST_TICKS][FORECAST_ZONES];
    int counts[FORECAST_TICKS];
} Forecast;

/* It leaves out the rock that the bot means to strike, unless `spared_id` is NO_ROCK. */
void forecast_make(Forecast *forecast, const Sight *sight, const Personality *personality,
                   int32_t spared_id);

/* The worst that would happen to `caveman` at `tick`, which is the forecast's `index`. */
Harm forecast_harm(const Forecast *forecast, int index, const Caveman *caveman, int32_t tick);

/* Whether the bot has taken in this rock. */
bool forecast_notices(const Sight *sight, const Personality *personality, const Rock *rock);
