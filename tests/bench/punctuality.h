/* Counts the ticks whose work was not done when the next was due, and prints both counts so far
 * once a second, for server.py. */
#pragma once

#include <stdio.h>

#include "shared/platform/time.h"
#include "shared/wire/room_state.h"

typedef struct {
    int64_t next_due; /* 0 before the first tick */
    long ticks, late;
} Punctuality;

/* Call it after each turn of the loop. */
static inline void punctuality_note(Punctuality *count, int64_t next_due) {
    long ran = count->next_due ? (long)((next_due - count->next_due) / TICK_US) : 0;
    count->next_due = next_due;
    if (ran <= 0) {
        return;
    }
    count->late += ran - 1 + (platform_now_us() > next_due);
    count->ticks += ran;
    if (count->ticks % TICKS_PER_SECOND < ran) {
        printf("{\"event\":\"count\",\"ticks\":%ld,\"late\":%ld}\n", count->ticks, count->late);
        fflush(stdout);
    }
}
