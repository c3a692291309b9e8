#include "client/session/event_filter.h"

#include <stdlib.h>

enum {
    SAME_EVENT_TICKS = 6
};

void event_filter_offer(EventFilter *filter, const Event *event, int32_t step) {
    for (unsigned i = 0; i < filter->count && i < EVENT_FILTER_MEMORY; i++) {
        if (filter->recent[i].kind == event->kind && filter->recent[i].seat == event->seat &&
            filter->recent[i].id == event->id &&
            abs(filter->recent[i].step - step) <= SAME_EVENT_TICKS) {
            return;
        }
    }
    unsigned slot = filter->count++ % EVENT_FILTER_MEMORY;
    filter->recent[slot].kind = event->kind;
    filter->recent[slot].seat = event->seat;
    filter->recent[slot].id = event->id;
    filter->recent[slot].step = step;
    event_add(&filter->passed, *event);
}
