#include "shared/modes/arena/journey/goal.h"

#include "shared/modes/arena/world.h"

enum {
    AMOUNT_MAX = 99
};

static const char *const names[MEASURE_COUNT + 1] = {
    "last",    "fruit",  "nest", "beast",  "birds",  "near_misses", "streak",
    "strikes", "within", "hits", "cracks", "misses", "throws",      NULL};

const char *measure_name(Measure measure) {
    return names[measure];
}

static int32_t most_of(Measure measure) {
    if (measure == MEASURE_LAST || measure == MEASURE_WITHIN) {
        return STAGE_MAX_TICKS / TICKS_PER_SECOND;
    }
    return measure == MEASURE_STREAK ? STREAK_MAX : AMOUNT_MAX;
}

bool stage_goal_read(JsonPlace place, StageGoal *goal, Error *error) {
    if (!json_require(place, error) || !json_check_object(place, names, error)) {
        return false;
    }
    int given = 0;
    for (int measure = 0; measure < MEASURE_COUNT; measure++) {
        if (json_key(place, names[measure]).value) {
            goal->measure = (Measure)measure;
            given++;
        }
    }
    if (given != 1) {
        return json_fail(place, error, "expected exactly one goal, such as {\"fruit\": 8}");
    }
    return json_get_int(json_key(place, names[goal->measure]),
                        goal->measure > MEASURE_WITHIN ? 0 : 1, most_of(goal->measure),
                        &goal->amount, error);
}

json_t *stage_goal_json(StageGoal goal) {
    return json_pack("{si}", names[goal.measure], goal.amount);
}
