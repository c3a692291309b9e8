/* The clock that benchmarks read. */
#pragma once

#include <time.h>

/* This thread's CPU time, which leaves out most of what other programs cost. */
static inline double cpu_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}
