/* A wait, as the system takes it. */
#pragma once

#include "shared/base/numbers.h"
#include "shared/platform/time.h"

static inline struct timespec span_of(int64_t duration_us) {
    duration_us = clamp_int64(duration_us, 0, INT64_C(86400) * US_PER_SECOND);
    return (struct timespec){.tv_sec = (time_t)(duration_us / US_PER_SECOND),
                             .tv_nsec = (long)(duration_us % US_PER_SECOND) * 1000};
}
