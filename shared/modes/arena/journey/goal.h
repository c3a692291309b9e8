/* A goal of a stage: so much of something at least, or at most. */
#pragma once

#include "shared/base/json.h"

typedef enum {
    /* At least. One of these clears a stage. */
    MEASURE_LAST, /* seconds */
    MEASURE_FRUIT,
    MEASURE_NEST,  /* rocks struck into it */
    MEASURE_BEAST, /* rocks struck back at it */
    MEASURE_BIRDS,
    MEASURE_NEAR_MISSES,
    MEASURE_STREAK,
    MEASURE_STRIKES,
    /* At most. */
    MEASURE_WITHIN, /* seconds */
    MEASURE_HITS,
    MEASURE_CRACKS,
    MEASURE_MISSES,
    MEASURE_THROWS,
    MEASURE_COUNT
} Measure;

typedef struct {
    Measure measure;
    int32_t amount;
} StageGoal;

static inline bool measure_is_limit(Measure measure) {
    return measure >= MEASURE_WITHIN;
}

const char *measure_name(Measure measure);

/* Such as {"fruit": 8}. The caller owns what the second returns. */
bool stage_goal_read(JsonPlace place, StageGoal *goal, Error *error);
json_t *stage_goal_json(StageGoal goal);
