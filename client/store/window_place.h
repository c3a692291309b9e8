/* Where the game's window lies on the desktop. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Zeroed, it is left to the game. */
typedef struct {
    int32_t x, y, width, height; /* while it is not maximised */
    bool positioned;             /* `x` and `y` count */
    bool maximized;
} WindowPlace;

static inline bool window_place_equal(WindowPlace a, WindowPlace b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height &&
           a.positioned == b.positioned && a.maximized == b.maximized;
}
