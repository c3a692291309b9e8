/* The clock that only goes forward, and the calendar. */
#pragma once

#include <stdint.h>
#include <time.h>

enum {
    US_PER_MS = 1000,
    US_PER_SECOND = 1000 * 1000,
};

/* Microseconds since some moment in the past. Never goes back, and is never 0 or less. */
int64_t platform_now_us(void);

/* Ends early on a signal. */
void platform_sleep_us(int64_t duration_us);

/* Microseconds since 1970. It jumps when the user sets the date. */
int64_t platform_calendar_us(void);

static inline int64_t platform_calendar_seconds(void) {
    return platform_calendar_us() / US_PER_SECOND;
}

/* Seconds since 1970 as a date, for strftime. */
struct tm platform_date_here(int64_t seconds);
struct tm platform_date_utc(int64_t seconds);
