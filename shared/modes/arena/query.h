/* Questions about an arena's world, for drawing, the debug view and the rules themselves.
 * All are safe on any world whose fields are in range. */
#pragma once

#include "shared/modes/arena/world.h"

enum {
    BIRD_WIDTH = 22, /* the box that a stone must hit, in pixels */
    BIRD_HEIGHT = 14,
    ITEM_SIZE = 8,
    HOLE_DEPTH = 14, /* how far a hidden caveman has sunk */
};

typedef enum {
    POSE_IDLE,
    POSE_RUN,
    POSE_JUMP,
    POSE_FALL,
    POSE_THROW_FORWARD, /* the stone leaves after WIND_UP_TICKS, here and in the next */
    POSE_THROW_UP,
    POSE_DIG,
    POSE_HIDDEN,
    POSE_HURT,
    POSE_DAZED,
    POSE_CALL,
    POSE_TAUNT,
    POSE_OUT,
    POSE_CHEER,
    POSE_COUNT
} Pose;

typedef struct {
    Pose pose;
    int32_t ticks; /* since it began; for idling and running, since he landed */
} Posture;

Posture arena_posture(const ArenaWorld *world, int seat);

/* The part of a caveman that can be hit. */
typedef struct {
    const Mask *mask;
    Vector at;
} Body;

Body caveman_body(const Caveman *caveman, const ArenaLevel *level, int32_t tick);

static inline bool caveman_is_out(const Caveman *caveman) {
    return caveman->action == ACTION_OUT;
}

static inline bool caveman_is_active(const Caveman *caveman) {
    return caveman->present && !caveman_is_out(caveman);
}

static inline bool caveman_is_safe(const Caveman *caveman, int32_t tick) {
    return tick < caveman->safe_until;
}

static inline bool caveman_is_hidden(const Caveman *caveman, int32_t tick) {
    return caveman->action == ACTION_DIG && tick - caveman->action_tick >= DIG_IN_TICKS;
}

static inline bool rock_is_warning(const Rock *rock, int32_t tick) {
    return tick < rock->motion.tick;
}

static inline bool rock_is_rolling(const Rock *rock) {
    return rock->kind == ROCK_BOULDER && rock->motion.gravity == 0;
}

typedef struct {
    Vector at;
    int32_t tick;
} Landing;

/* Where and when a rock or a warning next comes down: the place for its shadow. For a rolling
 * boulder that is here and now. */
Landing arena_rock_landing(const ArenaWorld *world, const ArenaLevel *level, const Rock *rock);

/* The height of the first unbroken ledge, or else the ground, at or below `at`. */
int32_t arena_surface_below(const ArenaWorld *world, const ArenaLevel *level, Vector at);

static inline bool arena_ledge_is_broken(const ArenaWorld *world, int ledge) {
    return world->tick < world->ledge_mend_ticks[ledge];
}

static inline bool fire_is_burning(const Fire *fire, int32_t tick) {
    return tick < fire->until;
}

Vector item_position(const Item *item, int32_t tick);

static inline int32_t item_ticks_left(const Item *item, int32_t tick) {
    return item->tick + ITEM_TICKS - tick;
}

/* Ticks of play in this round or wave: 0 in a countdown or lobby, and still once it is over. */
int32_t arena_round_ticks(const ArenaWorld *world);

/* Ticks until the round, the wave or the breather ends at the latest. */
int32_t arena_ticks_left(const ArenaWorld *world);

/* 3, 2 or 1 during a countdown, else 0. */
int32_t arena_countdown(const ArenaWorld *world);

bool arena_is_erupting(const ArenaWorld *world);
bool arena_is_breather(const ArenaWorld *world);

/* How hard it rains, from 0 to 100: for the music and the volcano. */
int32_t arena_intensity(const ArenaWorld *world);

static inline bool arena_has_pup(const ArenaWorld *world) {
    return world->survival;
}

/* What the pup is aware of now; pup_steering turns it into vectors. */
PupSenses arena_pup_senses(const ArenaWorld *world, const ArenaLevel *level);
