#include "shared/platform/time.h"

#include "shared/platform/web/script.h"

FROM_SCRIPT("system", "now") double script_now_ms(void);
FROM_SCRIPT("system", "date") double script_date_ms(void);
FROM_SCRIPT("system", "zoneOffset") int script_zone_offset_seconds(double date_ms);

int64_t platform_now_us(void) {
    return (int64_t)(script_now_ms() * US_PER_MS) + US_PER_SECOND;
}

/* A page may not wait, and has nobody to wait for. */
void platform_sleep_us(int64_t duration_us) {
    (void)duration_us;
}

int64_t platform_calendar_us(void) {
    return (int64_t)(script_date_ms() * US_PER_MS);
}

struct tm platform_date_here(int64_t seconds) {
    return platform_date_utc(seconds + script_zone_offset_seconds((double)seconds * 1000));
}

struct tm platform_date_utc(int64_t seconds) {
    struct tm date = {0};
    gmtime_r(&(time_t){seconds}, &date);
    return date;
}
