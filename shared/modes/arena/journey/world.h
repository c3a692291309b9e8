/* The world of the Journey: an arena of partners, and the little that a stage counts besides. It is
 * a mode of its own, so that Versus and Survival carry none of it. */
#pragma once

#include "shared/modes/arena/journey/stage.h"
#include "shared/modes/arena/query.h"

enum {
    CLEARED_TICKS = 130, /* for which the end of a stage stays in view */
    LOST_TICKS = 36,     /* which leaves time to begin it again within the second */
};

typedef struct {
    ArenaWorld arena;                  /* first, so that all that reads an arena reads this */
    int32_t on_target, on_target_tick; /* rocks that have reached the nest or the beast; the last */
    int32_t cracks;
    int32_t crack_ticks[GUARDED_MAX]; /* when each was last hit, or 0 */
    int32_t misses;
    int32_t goals; /* a bit for each that was met, once it is cleared */
} JourneyWorld;

/* How much of that there is so far, of both players together. Seconds are whole ones. */
int32_t journey_measure(const JourneyWorld *world, Measure measure);

bool journey_meets(const JourneyWorld *world, StageGoal goal);

/* Once the goal is half reached, a stage sends its angry cues too. */
static inline bool journey_is_angry(const JourneyWorld *world, const Stage *stage) {
    return 2 * journey_measure(world, stage->goals[0].measure) >= stage->goals[0].amount;
}

static inline int32_t journey_ticks_left(const JourneyWorld *world, const Stage *stage) {
    return max_int(stage->ticks - arena_round_ticks(&world->arena), 0);
}

static inline int32_t journey_lives_left(const JourneyWorld *world, const Stage *stage) {
    return max_int(stage->guarded.lives - world->cracks, 0);
}
