/* What a bot wants besides staying unhurt: where to go, and when to throw, call and taunt. */
#pragma once

#include "shared/modes/arena/bot/personality.h"
#include "shared/modes/arena/bot/sight.h"

/* The place where it would most like to stand. */
Vector goal_position(const Sight *sight, const Personality *personality);

/* A, B or C, if the moment is right for one. `direction` is the way that it will keep running, or 0
 * if it is standing; `steady` says whether it will do so for a whole wind-up. */
Input goal_action(const Sight *sight, const Personality *personality, int32_t direction,
                  bool steady);
