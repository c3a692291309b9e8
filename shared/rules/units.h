/* The measures that every mode shares. */
#pragma once

enum {
    SEAT_COUNT = 2,
    NO_SEAT = -1,
    TICKS_PER_SECOND = 60,
    SCREEN_WIDTH = 320,
    SCREEN_HEIGHT = 240,
    /* Positions and speeds are integers, in this many parts of a pixel. */
    SUBPIXELS = 64,
    /* No match lasts longer (about 9 hours), which bounds every tick number in a world. */
    MATCH_MAX_TICKS = 2000000,
};
