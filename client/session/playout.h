/* The view without prediction: confirmed worlds, shown just late enough that the next one is
 * nearly always there. For spectators and --no-predict. */
#pragma once

#include "client/session/timeline.h"
#include "shared/rules/view.h"

/* Starts zeroed. */
typedef struct {
    float lead, spread; /* of the client's tick over the newest snapshot, on average */
    float delay;        /* ticks behind the client's own */
    int32_t shown;      /* the newest tick whose events have been given out */
} Playout;

/* Call this once a tick, with how far that tick is ahead of the newest snapshot. */
void playout_measure(Playout *playout, int32_t lead);

/* Fills in the worlds and the blend, for the moment `blend` after the client's `tick`. Returns the
 * tick of `view->current`. */
int32_t playout_view(const Playout *playout, const History *history, int32_t tick, float blend,
                     View *view);

/* Moves `shown` a tick towards `tick`, and gives that tick's events. False if it is there. */
bool playout_advance(Playout *playout, const Timeline *timeline, int32_t tick, EventList *events);
