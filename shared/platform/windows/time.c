#include "shared/platform/time.h"

#include "shared/platform/windows/win32.h"

int64_t platform_now_us(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (count.QuadPart / rate.QuadPart + 1) * US_PER_SECOND +
           count.QuadPart % rate.QuadPart * US_PER_SECOND / rate.QuadPart;
}

/* Sleep goes by a coarser clock, and may end early by ours. */
void platform_sleep_us(int64_t duration_us) {
    int64_t began = platform_now_us();
    for (int64_t left = duration_us; left > 0; left = duration_us - (platform_now_us() - began)) {
        Sleep(milliseconds_of(left));
    }
}

int64_t platform_calendar_us(void) {
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return calendar_us_of(now);
}

/* Windows refuses years before 1970 or after 3000, and its strftime then refuses the result. */
static const struct tm FIRST_DAY = {.tm_year = 70, .tm_mday = 1};

struct tm platform_date_here(int64_t seconds) {
    struct tm date;
    return _localtime64_s(&date, &seconds) == 0 ? date : FIRST_DAY;
}

struct tm platform_date_utc(int64_t seconds) {
    struct tm date;
    return _gmtime64_s(&date, &seconds) == 0 ? date : FIRST_DAY;
}
