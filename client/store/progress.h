/* How far the Journey has got, kept in journey.json in the data folder. Stars and bests only ever
 * grow, so saving and importing both merge, and neither can lose what the other side had. */
#pragma once

#include "shared/rules/stages.h"

enum {
    HAT_COUNT = 7,
    NO_HAT = 0, /* the others count from 1 */
    DAY_SIZE = 11,
};

typedef struct {
    const char *name; /* in the file */
    const char *title;
    int stars; /* that unlock it */
} Hat;

/* From 1 to HAT_COUNT, in the order in which they are earned. */
const Hat *hat_at(int hat);

/* Zeroed, nothing has been played. */
typedef struct {
    unsigned goals[JOURNEY_STAGES]; /* as in MatchStatus, but of all tries together */
    int hats[SEAT_COUNT];           /* of the first and second person here */
    char day[DAY_SIZE];             /* YYYY-MM-DD, in UTC */
    int32_t rain_best;              /* on that day */
} Progress;

int progress_stars(const Progress *progress);

/* How many hats those have unlocked. */
int progress_hats(const Progress *progress);

/* The furthest stage that may be played. */
int progress_reach(const Progress *progress);

/* These return false when there is something to tell the player, such as a damaged file that was
 * set aside, and `progress` is usable all the same. Each adds to it what the file has. Only loading
 * takes the file's hats. */
bool progress_load(Progress *progress, Error *warning);
bool progress_save(Progress *progress, Error *warning);

/* All of it as a file's text, for the caller to free. */
char *progress_export(const Progress *progress);

/* Whether the bytes say that they are such a file. */
bool progress_is_file(const char *bytes, size_t size);

/* Merges such a file, and saves. False if it is refused, or was taken but could not be saved. */
bool progress_import(Progress *progress, const char *bytes, size_t size, const char *origin,
                     Error *error);
