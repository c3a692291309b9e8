/* How a caveman runs, jumps and digs. It needs no world, so a bot can try out moves in its head. */
#pragma once

#include "shared/modes/arena/terrain.h"

/* In subpixels and ticks. */
enum {
    BODY_WIDTH = 10 * SUBPIXELS,
    BODY_HEIGHT = 20 * SUBPIXELS,
    LEG_ROOM = 4 * SUBPIXELS,   /* below the body's mask, in the air */
    FOOT_REACH = 4 * SUBPIXELS, /* past the end of a ledge */
    CAVEMAN_MIN_X = 8 * SUBPIXELS,
    CAVEMAN_MAX_X = ARENA_WIDTH - CAVEMAN_MIN_X,
    CAVEMAN_MIN_Y = ARENA_TOP * SUBPIXELS + BODY_HEIGHT,
    RUN_SPEED = 107,
    RUN_ACCELERATION = 27, /* full speed, or a full stop, in four ticks */
    KNOCK_BACK_SPEED = 120,
    SHOVE_SPEED = 170,
    CAVEMAN_GRAVITY = 12,
    MOON_GRAVITY = 7,
    MAX_FALL_SPEED = 320,
    BOUNCE_SPEED = 330,
    GEYSER_SPEED = 390,
    COYOTE_TICKS = 5,      /* for which a jump still works after running off an edge */
    JUMP_BUFFER_TICKS = 6, /* for which a jump pressed in the air is remembered */
};

/* What a move led to. */
typedef struct {
    bool jumped, fluttered, dug, surfaced;
    int32_t shoved;        /* the direction, or 0 */
    int32_t landing_speed; /* 0 unless he landed */
} Stride;

/* Advances him to `tick`, and ends his action when its time is up. */
Stride caveman_move(Caveman *caveman, const Terrain *terrain, Input input, int32_t tick);

/* Sends him flying, in a way that the jump button cannot cut short. */
void caveman_fling(Caveman *caveman, Vector speed, int32_t tick);

/* Starts an action. Leaving a hole, for whatever reason, starts the wait for the next. */
void caveman_begin(Caveman *caveman, Action action, int32_t tick);

/* Whether he may start an action; a gesture or a follow-through gives way to anything. */
static inline bool caveman_is_free(const Caveman *caveman, int32_t tick) {
    return caveman->action == ACTION_NONE || caveman->action == ACTION_CALL ||
           caveman->action == ACTION_TAUNT ||
           (caveman->action == ACTION_STRIKE && tick - caveman->action_tick > FREEZE_TICKS);
}

static inline int32_t caveman_gravity(const Terrain *terrain) {
    return terrain->twist == TWIST_MOON ? MOON_GRAVITY : CAVEMAN_GRAVITY;
}

static inline Vector caveman_position(const Caveman *caveman) {
    return (Vector){caveman->x, caveman->y};
}

/* -1, 0 or 1. */
static inline int32_t input_direction(Input input) {
    return ((input & INPUT_RIGHT) != 0) - ((input & INPUT_LEFT) != 0);
}
