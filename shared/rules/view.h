/* A match at one instant, as a screen or a bot is shown it. Sessions and replays make these. */
#pragma once

#include "shared/rules/mode.h"

/* The pointers hold until whatever made the view is next updated. */
typedef struct {
    const Mode *mode;
    const Level *level;
    const void *previous; /* the world a tick before `current` */
    const void *current;
    float blend; /* 0 draws things where they are in `previous`, 1 where they are in `current` */
    /* The newest world that is certain. Round wins, banners and results come from this one. */
    const void *confirmed;
    /* Pixels to add to where each player is drawn, while a correction fades. */
    float nudge_x[SEAT_COUNT], nudge_y[SEAT_COUNT];
    const char *names[SEAT_COUNT]; /* "" for an empty seat */
    int seat;                      /* the viewer's own, or NO_SEAT */
    bool paused;
    bool slow_motion; /* the deciding hit, shown again; `confirmed` is still the present */
} View;
