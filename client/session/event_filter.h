/* Lets each event through once, however often its tick is run again and even if a correction
 * moves it by a few ticks. */
#pragma once

#include "shared/rules/event.h"

enum {
    EVENT_FILTER_MEMORY = 128
};

/* Starts zeroed. */
typedef struct {
    struct {
        EventKind kind;
        int32_t seat, id, step;
    } recent[EVENT_FILTER_MEMORY];
    unsigned count;
    EventList passed; /* for the owner to take */
} EventFilter;

/* `step` says when the event happened, in ticks on which the world ran. */
void event_filter_offer(EventFilter *filter, const Event *event, int32_t step);
