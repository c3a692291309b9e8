/* When to run each tick, so that its input reaches the server just before it is needed.
 *
 * A receipt says how early the input of one tick arrived. Added to the time at which that input
 * was sent, this gives the latest moment at which it could have been sent. That deadline does not
 * depend on how this clock has been steered meanwhile, so following it cannot oscillate, however
 * long the round trip. Times are in microseconds. */
#pragma once

#include "shared/wire/snapshot.h"

enum {
    CLOCK_MEMORY_TICKS = 128
};

/* What has been learnt of the link. It outlasts a stall or a new connection. */
typedef struct {
    double jitter; /* how far a deadline is from the expected one, on average */
    double drift;  /* how far it moves in a tick, as the two machines' clocks differ */
    double packets_sent, packets_arrived; /* both fade with time */
} LinkQuality;

/* Starts zeroed, and not running. */
typedef struct {
    bool running;
    int64_t origin;  /* tick n is due at origin + n * TICK_US */
    double deadline; /* the latest origin that would be in time, on average */
    double round_trip;
    double margin_ticks; /* as the server saw it, on average */
    LinkQuality quality;
    int samples;
    int outliers; /* in a row */
    Receipt last;
    int64_t sent_at[CLOCK_MEMORY_TICKS]; /* by tick; 0 if it was skipped */
    int32_t newest_sent;
} Clock;

/* Starts from a guess: the snapshot of `tick` has just arrived, over such a round trip. */
void clock_start(Clock *clock, int32_t tick, int64_t round_trip, int64_t now);

/* Notes that the input of `tick` has left, and steers a little. */
void clock_sent(Clock *clock, int32_t tick, int64_t now);

/* Learns from the receipt in the snapshot of `tick`. */
void clock_hear(Clock *clock, const Receipt *receipt, int32_t tick, int64_t now);

/* The share of input packets that is lost, 0 to 1. */
double clock_loss(const Clock *clock);

static inline int64_t clock_time_of(const Clock *clock, int32_t tick) {
    return clock->origin + (int64_t)tick * TICK_US;
}

/* The newest tick that is due. */
int32_t clock_due_tick(const Clock *clock, int64_t now);

/* How far `now` is from `tick` to the next, 0 to 1. */
float clock_blend(const Clock *clock, int32_t tick, int64_t now);
