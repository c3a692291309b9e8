/* The option that the co-op modes share. */
#pragma once

#include "shared/rules/option.h"

enum {
    PACE_FULL,
    PACE_GENTLE,
};

extern const ModeOption pace_option;
