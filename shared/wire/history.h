/* The last second of a world, by room tick. Both ends keep one, to hold baselines for deltas. */
#pragma once

#include "shared/rules/mode.h"

enum {
    HISTORY_TICKS = 64
};

/* What a room did on one tick. */
typedef struct {
    Input inputs[SEAT_COUNT];
    bool ran; /* false while the world is frozen */
} RoomStep;

/* Starts zeroed. It holds every tick from `oldest` to `newest`. */
typedef struct {
    const Mode *mode;
    size_t world_size;
    uint8_t *worlds;
    RoomStep steps[HISTORY_TICKS]; /* the step that gave each world */
    int32_t oldest, newest;
} History;

/* Forgets everything, and returns the place for the world of `tick`. Allocates only if this
 * mode's world is of another size than the last. */
void *history_restart(History *history, const Mode *mode, int32_t tick, RoomStep step);

/* Adds the next tick as a copy of the newest, and returns it to be stepped. */
void *history_push(History *history, RoomStep step);

void history_free(History *history);

static inline bool history_holds(const History *history, int32_t tick) {
    return history->worlds && tick >= history->oldest && tick <= history->newest;
}

static inline void *history_world(const History *history, int32_t tick) {
    return history->worlds + (size_t)(tick % HISTORY_TICKS) * history->world_size;
}

static inline RoomStep history_step(const History *history, int32_t tick) {
    return history->steps[tick % HISTORY_TICKS];
}

/* Does to `world` what the room did, and overwrites `events`. */
void room_step_apply(RoomStep step, const Mode *mode, const Level *level, void *world,
                     EventList *events);

static inline bool room_step_equal(RoomStep a, RoomStep b) {
    return a.ran == b.ran && a.inputs[0] == b.inputs[0] && a.inputs[1] == b.inputs[1];
}
