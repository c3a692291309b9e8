/* The options of Versus and Survival. */
#pragma once

#include "shared/modes/pace.h"

enum {
    ROUNDS_DEFAULT = 3,
    ROUNDS_MAX = 99,
    HEARTS_DEFAULT = 3,
    HEARTS_MAX = 5,
};

enum {
    RULES_DUEL,
    RULES_CLASSIC,
};

/* Worlds store these numbers, so replays do: add to the end. */
typedef enum {
    TWIST_NONE,
    TWIST_MOON,
    TWIST_NIGHT,
    TWIST_LAVA,
    TWIST_GIANT,
    TWIST_COUNT,
    TWIST_DRAWN = TWIST_COUNT /* for the option: one of the four, anew each round */
} Twist;

extern const ModeOption rounds_option, hearts_option, rules_option, twist_option;
