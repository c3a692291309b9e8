/* One player's buttons on the server: those that wait for their tick, and what to do when a tick
 * comes first. Times are in microseconds. */
#pragma once

#include "shared/wire/snapshot.h"

enum {
    /* Inputs further than this from the room's tick, either way, are ignored. */
    INPUT_WINDOW_TICKS = 2 * TICKS_PER_SECOND,
    INPUT_QUEUE_TICKS = 128,
    /* A press later than this is forgotten: by then it would surprise the player. */
    LATE_PRESS_TICKS = TICKS_PER_SECOND / 2,
};

typedef struct {
    int32_t newest;                   /* the latest tick that an input has arrived for */
    Input waiting[INPUT_QUEUE_TICKS]; /* by tick */
    Input latest;                     /* the input for `newest` */
    Input applied;                    /* what the last tick used */
    Input late_presses;               /* came after their tick, and have yet to happen */

    uint64_t packets_seen; /* bit i: the packet sent on tick `newest - i` has arrived */
    unsigned packet_count;
    bool fresh;
    int64_t arrived_at;
} InputQueue;

/* An empty queue, for a room whose last tick was `tick`. */
InputQueue input_queue_start(int32_t tick);

void input_queue_add(InputQueue *queue, const InputMessage *message, int32_t tick, int64_t now);

/* The buttons for `tick`. Call it once for each tick, in order. */
Input input_queue_take(InputQueue *queue, int32_t tick);

/* What to tell the client in the snapshot of the tick that was due at `tick_time`. */
Receipt input_queue_receipt(InputQueue *queue, int64_t tick_time);
