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

/* A flight that leaves `from` after `start`, and is at `to` so many `ticks` later. */
static inline Motion lob(Vector from, Vector to, int32_t start, int32_t ticks, int32_t gravity) {
    Vector speed = {(to.x - from.x) / ticks,
                    (to.y - from.y - gravity * (ticks * (ticks + 1) / 2)) / ticks};
    return motion_start(start, from, speed, gravity);
}
