/* One-sided ways to play, none of which may beat all-round play. */
#pragma once

#include "shared/modes/arena/bot/personality.h"

enum {
    TACTICS_SWING = TACTIC_STRIKE | TACTIC_RETURN | TACTIC_SHOVE,
    TACTICS_ATTACK = TACTICS_SWING | TACTIC_THROW | TACTIC_CALL,
};

/* Haunts. */
Vector haunt_rival(const Sight *sight);
Vector haunt_far_wall(const Sight *sight);
Vector haunt_laps(const Sight *sight); /* from side to side, without a stop */
Vector haunt_middle(const Sight *sight);
Vector haunt_shelter(const Sight *sight); /* under the nearest ledge */
Vector haunt_top(const Sight *sight);     /* on the highest */

/* A bot with only these tactics. */
static inline Style style_only(unsigned tactics, Vector (*haunt)(const Sight *sight)) {
    return (Style){TACTICS_ALL & ~tactics, haunt};
}
