/* A stage: the level of the Journey. It is an arena, three goals, and what the sky sends. Places
 * are in whole pixels. */
#pragma once

#include "shared/modes/arena/journey/beast.h"
#include "shared/modes/arena/journey/goal.h"
#include "shared/modes/arena/world.h"

enum {
    STAGE_LINE_LETTERS = 80,
    STAGE_CUES_MAX = 16,
    TRAIL_MAX = 16,
    GUARDED_MAX = 4,
};

typedef enum {
    GUARDED_EGG,
    GUARDED_HUT,
    GUARDED_KIND_COUNT
} GuardedKind;

/* What stands on the ground, and must be kept from the rocks. */
typedef struct {
    GuardedKind kind;
    int32_t xs[GUARDED_MAX];
    int count;     /* 0 if there is nothing */
    int32_t lives; /* which they share */
} Guarded;

typedef struct {
    ArenaLevel arena; /* first, so that arena_level serves for a stage too */
    char line[STAGE_LINE_LETTERS * 4 + 1];
    StageGoal goals[STARS_MAX]; /* the first clears it */
    int32_t ticks;              /* after which it is over */
    Twist twist;
    int32_t start_x, hearts;
    bool practice; /* a hit costs no heart */
    bool gentle;
    bool pup_fetches;
    Vector trail[TRAIL_MAX]; /* where the fruit lies, one after another */
    int trail_count;
    bool has_nest;
    Vector nest;
    Guarded guarded;
    Beast beast;
    StageCue cues[STAGE_CUES_MAX];
    int cue_count;
} Stage;

extern const LevelKind stage_level_kind;

/* `level` must be of that kind. */
static inline const Stage *stage_level(const Level *level) {
    return level->data;
}

static inline bool stage_has_beast(const Stage *stage) {
    return stage->beast.move_count > 0;
}

const char *guarded_name(GuardedKind kind);

/* Its width and height. */
static inline Vector guarded_size(GuardedKind kind) {
    return kind == GUARDED_EGG ? (Vector){14, 18} : (Vector){28, 24};
}
