/* A bot's swings: which rock to go for, where to wait for it, and when to begin. */
#pragma once

#include "shared/modes/arena/bot/forecast.h"

typedef struct {
    int32_t rock_id; /* or NO_ROCK */
    Vector spot;
    int32_t facing;
    int32_t press_tick; /* as it judges it, which may be wrong */
    bool head_on;       /* the rock hits it there if it misses */
    int32_t gain;       /* as in Goal */
} Swing;

/* The best of those that it has noticed, cares for and can get to in time. */
Swing swing_choose(const Sight *sight, const Personality *personality);

/* Adds the swing, and the turn to face the rock, to the buttons that take it to the spot. */
Input swing_input(const Swing *swing, const Sight *sight, Input moving);
