/* Tug of war: the least that a mode can be, and so the one to copy. Whoever has first pressed A
 * often enough wins. */
#pragma once

#include "shared/rules/mode.h"

enum {
    PULLS_MAX = 9
};

enum {
    EVENT_PULL = EVENT_FIRST_OWN, /* id: that seat's pulls so far */
    TUG_EVENT_COUNT
};

typedef struct {
    int32_t tick, phase;
    int32_t pulls_to_win;
    int32_t pulls[SEAT_COUNT];
    int32_t held[SEAT_COUNT];
} TugWorld;

extern const ModeOption pulls_option;
extern const Mode tug_mode;
