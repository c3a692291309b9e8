/* The characters. They differ only in looks and voice, so no rule may depend on one. */
#pragma once

#include <stdint.h>

#include "shared/rules/option.h"

enum {
    LOOK_COUNT = 4
};

/* Each seat's character. Left alone, seat 0 has look 0 and seat 1 has look 1. */
extern const ModeOption look_option;

/* "Ugg", "Oona" and so on. */
const char *look_name(int look);

/* A world stores how far a look is from the seat's usual one. A replay from before there was a
 * choice has 0 there, and so shows the two that it was played with. */
static inline int32_t look_stored(const OptionValues *values, int seat) {
    return (option_get(values, &look_option, seat) + LOOK_COUNT - seat) % LOOK_COUNT;
}

static inline int look_from_stored(int32_t stored, int seat) {
    return (stored + seat) % LOOK_COUNT;
}
