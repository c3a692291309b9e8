#include "shared/platform/time.h"

#include "shared/platform/posix/span.h"

int64_t platform_now_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return ((int64_t)now.tv_sec + 1) * US_PER_SECOND + now.tv_nsec / 1000;
}

void platform_sleep_us(int64_t duration_us) {
    struct timespec span = span_of(duration_us);
    nanosleep(&span, NULL);
}

int64_t platform_calendar_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * US_PER_SECOND + now.tv_nsec / 1000;
}

struct tm platform_date_here(int64_t seconds) {
    struct tm date = {0};
    localtime_r(&(time_t){(time_t)seconds}, &date);
    return date;
}

struct tm platform_date_utc(int64_t seconds) {
    struct tm date = {0};
    gmtime_r(&(time_t){(time_t)seconds}, &date);
    return date;
}
