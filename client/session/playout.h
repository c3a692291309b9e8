/* The view without prediction: confirmed worlds, shown just late enough that the next one is
 * nearly always there. For spectators and --no-predict. */
#pragma once

#include "client/session/timeline.h"
#include "shared/rules/view.h"

/* Starts zeroed. Times are in microseconds. */
typedef struct {
    bool running;
    double arrival; /* tick n is confirmed at about arrival + n * TICK_US */
    double jitter;
    double origin; /* and is shown at origin + n * TICK_US */
    int32_t shown; /* the newest tick whose events have been given out */
} Playout;

/* Call this as each snapshot arrives, with the oldest tick that it brings. */
void playout_hear(Playout *playout, int32_t tick, int64_t now);

/* Fills in the worlds and the blend. Returns the tick of `view->current`. */
int32_t playout_view(const Playout *playout, const History *history, int64_t now, View *view);

/* Moves `shown` a tick towards `tick`, and gives that tick's events. False if it is there. */
bool playout_advance(Playout *playout, const Timeline *timeline, int32_t tick, EventList *events);
