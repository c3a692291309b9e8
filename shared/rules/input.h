/* What one seat holds down during one tick. */
#pragma once

#include <stdint.h>

typedef uint8_t Input;

enum {
    INPUT_LEFT = 1 << 0,
    INPUT_RIGHT = 1 << 1,
    INPUT_UP = 1 << 2,
    INPUT_DOWN = 1 << 3,
    INPUT_A = 1 << 4,
    INPUT_B = 1 << 5,
    INPUT_C = 1 << 6,
    INPUT_BUTTON_COUNT = 7,
    INPUT_BUTTONS = (1 << INPUT_BUTTON_COUNT) - 1,
    /* Nobody sits here. Only a room sets this. Coming and going are inputs like any other, so a
     * forfeit is decided by the rules and shows in replays and hashes. */
    INPUT_ABSENT = 1 << 7,
};
