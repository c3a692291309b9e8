/* A stretch of free flight. Its words stay the same until the next bounce, so it costs a snapshot
 * nothing, and its position at any tick comes from one formula. */
#pragma once

#include "shared/base/numbers.h"
#include "shared/rules/mask.h"
#include "shared/rules/units.h"

/* In subpixels and ticks. */
typedef struct {
    int32_t tick; /* when it starts; until then the thing waits at (x, y) */
    int32_t x, vx, y, vy;
    int32_t gravity;
} Motion;

enum {
    MOTION_MAX_TICKS = 1000, /* after which it stands still, so that no product overflows */
    MOTION_MAX_SPEED = 8 * SUBPIXELS,
    MOTION_MAX_GRAVITY = 15,
    MOTION_MARGIN = 32 * SUBPIXELS, /* how far off the screen one may start */
};

static inline int32_t motion_age(const Motion *motion, int32_t tick) {
    return clamp_int(tick - motion->tick, 0, MOTION_MAX_TICKS);
}

static inline Vector motion_position(const Motion *motion, int32_t tick) {
    int32_t age = motion_age(motion, tick);
    return (Vector){motion->x + motion->vx * age,
                    motion->y + motion->vy * age + motion->gravity * (age * (age + 1) / 2)};
}

/* How far it moved in the step that ended at `tick`. */
static inline Vector motion_speed(const Motion *motion, int32_t tick) {
    return (Vector){motion->vx, motion->vy + motion->gravity * motion_age(motion, tick)};
}

/* A new stretch, held within the ranges above. */
static inline Motion motion_start(int32_t tick, Vector at, Vector speed, int32_t gravity) {
    return (Motion){
        .tick = tick,
        .x = clamp_int(at.x, -MOTION_MARGIN, SCREEN_WIDTH * SUBPIXELS + MOTION_MARGIN),
        .vx = clamp_int(speed.x, -MOTION_MAX_SPEED, MOTION_MAX_SPEED),
        .y = clamp_int(at.y, -MOTION_MARGIN, SCREEN_HEIGHT * SUBPIXELS),
        .vy = clamp_int(speed.y, -MOTION_MAX_SPEED, MOTION_MAX_SPEED),
        .gravity = gravity,
    };
}

/* One that leaves `from` after `start`, and is at `to` so many `ticks` later. */
static inline Motion motion_lob(Vector from, Vector to, int32_t start, int32_t ticks,
                                int32_t gravity) {
    Vector speed = {(to.x - from.x) / ticks,
                    (to.y - from.y - gravity * (ticks * (ticks + 1) / 2)) / ticks};
    return motion_start(start, from, speed, gravity);
}
