/* The parts of one tick of a stage. Only the Journey's own files include this. */
#pragma once

#include "shared/modes/arena/journey/world.h"
#include "shared/modes/arena/step.h"
#include "shared/rules/brain.h"

typedef struct {
    ArenaStep arena;
    JourneyWorld *world;
    const Stage *stage;
    int32_t ticks; /* of play */
} StageStep;

/* sky.c: sends what the cues say, and lays the trail of fruit. */
void sky_step(const StageStep *step);

/* targets.c: the nest, the beast and what is guarded. */
void targets_step(const StageStep *step);

/* describe.c and brain.c */
void journey_describe(const void *world, const Level *level, json_t *object);
extern const BrainKind journey_brain_kind;
