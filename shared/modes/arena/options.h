/* The options of Versus and Survival. */
#pragma once

#include "shared/modes/pace.h"

enum {
    ROUNDS_DEFAULT = 3,
    ROUNDS_MAX = 99,
    HEARTS_DEFAULT = 3,
    HEARTS_MAX = 5,
};

extern const ModeOption rounds_option, hearts_option;
