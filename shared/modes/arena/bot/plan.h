/* A bot's next move: it tries a few in its head, and takes the safest that gets it somewhere. */
#pragma once

#include "shared/modes/arena/bot/forecast.h"

/* Run to a place, and perhaps jump or go down on the way. */
typedef struct {
    int32_t x;
    Input button; /* INPUT_UP, INPUT_DOWN or none */
    int32_t press_tick, release_tick;
} Plan;

/* The buttons that carry out a plan in the step to `tick`. */
Input plan_input(const Plan *plan, const Caveman *caveman, const ArenaLevel *level, int32_t tick);

/* `goal` is a place to stand. The plan that it is following is kept unless another is better. */
Plan plan_choose(const Plan *current, Vector goal, const Sight *sight, const Forecast *forecast,
                 const Personality *personality);
