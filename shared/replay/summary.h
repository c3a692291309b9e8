/* What a list of replays shows of each, read without decoding the match. */
#pragma once

#include "shared/rules/report.h"

#define REPLAY_SUFFIX ".cavereplay"

typedef struct {
    const Mode *mode;
    char level_name[LEVEL_NAME_SIZE];
    char names[SEAT_COUNT][NAME_SIZE];
    char version[32];    /* of the program that recorded it */
    int64_t recorded_at; /* seconds since 1970 */
    uint64_t rules_fingerprint;
    int32_t first_tick; /* 0, unless the recorder arrived late */
    int32_t last_tick;
    bool complete;      /* the match was played to its end */
    MatchResult result; /* if complete: as the recorder reported it, hash and all */
} ReplaySummary;

/* Reads only the two ends of the file, unless it was cut off. The result may lack its seed. */
bool replay_read_summary(const char *path, ReplaySummary *summary, Error *error);
