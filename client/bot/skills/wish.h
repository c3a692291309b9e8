/* What a bot wants besides staying unhurt: where to go, and when to throw, call and taunt. */
#pragma once

#include "client/bot/skills/sight.h"
#include "client/bot/skills/temper.h"

/* The place where it would most like to stand. */
Vector wish_goal(const Sight *sight, const Character *character);

/* A, B or C, if the moment is right for one. `direction` is the way that it will keep running, or 0
 * if it is standing; `steady` says whether it will do so for a whole wind-up. */
Input wish_action(const Sight *sight, const Character *character, int32_t direction, bool steady);
