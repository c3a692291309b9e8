/* How one thread wakes another that waits, perhaps for sockets too. */
#pragma once

#include "shared/platform/socket.h"

typedef struct {
    Socket heard; /* can be read from when it is rung until it is hushed */
    Socket rung;
} Bell;

/* If it fails, errno says why, and the bell can still be closed. */
bool bell_open(Bell *bell);
void bell_close(Bell bell);

/* Neither waits. */
void bell_ring(Bell bell);
void bell_hush(Bell bell);

/* Whether it is rung within that time. Unlike platform_wait, it goes on after a signal. */
bool bell_wait(Bell bell, int64_t timeout_us);
