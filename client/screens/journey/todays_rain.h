/* Today's rain: one game of Survival for each date in UTC, the same for everyone. */
#pragma once

#include "client/store/progress.h"
#include "server/options.h"

typedef struct {
    char day[DAY_SIZE];
    uint32_t seed;             /* the date as a number, such as 20270131 */
    const char *level, *twist; /* as their options take them */
    const char *words;         /* which say what the twist is */
} TodaysRain;

/* `seconds` are since 1970. */
TodaysRain todays_rain(int64_t seconds);

/* A game of that, in which nothing but one's looks can be changed. */
ServerOptions todays_rain_options(TodaysRain rain);
