/* What the Journey's screens share, for as long as the program runs. */
#pragma once

#include "client/screens/journey/todays_rain.h"
#include "client/store/progress.h"

typedef enum {
    COMPANY_ALONE,
    COMPANY_FRIEND,
    COMPANY_BOT,
    COMPANY_COUNT
} Company;

typedef struct {
    Progress progress;
    Company company;
    int stage; /* where the caveman stands on the map; 0 is Today's rain */

    /* Of the last try. */
    int losses;         /* in a row */
    unsigned new_goals; /* met for the first time */
    int new_hat;        /* or NO_HAT */
    TodaysRain rain;    /* as the map shows it */
} JourneyState;
