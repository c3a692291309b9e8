#include "client/screens/journey/todays_rain.h"

#include <time.h>

#include "shared/base/language.h"
#include "shared/base/numbers.h"
#include "shared/platform/time.h"
#include "shared/rules/look.h"

enum {
    SECONDS_A_DAY = 24 * 60 * 60
};

/* Players of other versions must get the same rain, so these lists do not follow the game's. */
static const char *const LEVELS[] = {"volcano", "ice", "tar", "peak", "river", "springs"};
static const struct {
    const char *name, *words;
} TWISTS[] = {
    {"moon", TRANSLATABLE("Today you jump as if on the moon.")},
    {"night", TRANSLATABLE("Today it is night.")},
    {"lava", TRANSLATABLE("Today the lava rises.")},
    {"giant", TRANSLATABLE("Today the rocks are giants.")},
};

TodaysRain todays_rain(int64_t seconds) {
    seconds = seconds < 0 ? 0 : seconds;
    struct tm date = platform_date_utc(seconds);
    int64_t days = seconds / SECONDS_A_DAY;
    /* The twists slip a place every 12 days, so that each comes to every arena. */
    int64_t twist = (days + days / 12) % COUNT_OF(TWISTS);
    TodaysRain rain = {.seed = (uint32_t)(date.tm_year + 1900) * 10000 +
                               (uint32_t)((date.tm_mon + 1) * 100 + date.tm_mday),
                       .level = LEVELS[days % COUNT_OF(LEVELS)],
                       .twist = TWISTS[twist].name,
                       .words = TWISTS[twist].words};
    strftime(rain.day, sizeof rain.day, "%Y-%m-%d", &date);
    return rain;
}

ServerOptions todays_rain_options(TodaysRain rain) {
    ServerOptions options = server_options_default();
    Error ignored;
    server_options_set(&options, "mode", "survival", &ignored);
    server_options_set(&options, "twist", rain.twist, &ignored);
    options.level = rain.level;
    options.seed = rain.seed;
    options.seed_given = true;
    options.after_match = AFTER_MATCH_REPEAT;
    for (int i = 0; i < option_count(); i++) {
        options.fixed[i] = option_at(i) != &look_option;
    }
    return options;
}
