/* What a bot wants besides staying unhurt: where to go, and when to throw, call, shove and taunt.
 */
#pragma once

#include "shared/modes/arena/bot/personality.h"

typedef struct {
    Vector at;
    int32_t gain; /* how many pixels further it would go for that */
} Goal;

/* The place where it would most like to stand. */
Goal goal_choose(const Sight *sight, const Personality *personality);

/* A, B or C, if the moment is right for one. `direction` is the way that it will keep running, or 0
 * if it is standing; `steady` says whether it will do so for a whole wind-up. */
Input goal_action(const Sight *sight, const Personality *personality, int32_t direction,
                  bool steady);

/* C, for a moment after it has won a round. */
Input goal_taunt(const Sight *sight, const Personality *personality);
