/* The wolf pup's steering. It needs no world, so the title screen can keep a pup of its own. */
#pragma once

#include "shared/rules/mask.h"

typedef enum {
    PUP_IDLE,
    PUP_WANDERING,
    PUP_SEEKING,
    PUP_FLEEING,
    PUP_ASLEEP,
    PUP_STATE_COUNT
} PupState;

enum {
    PUP_WIDTH = 16, /* pixels */
    PUP_HEIGHT = 12,
    PUP_MAX_SPEED = 128, /* subpixels a tick */
    PUP_MAX_LEAP_SPEED = 512,
};

/* It runs along the ground and leaps; ledges are nothing to it. In subpixels and ticks. */
typedef struct {
    int32_t x, vx, y, vy;
    int32_t facing;     /* -1 or 1 */
    int32_t state;      /* PupState */
    int32_t state_tick; /* when that began */
    int32_t busy_tick;  /* when it last stopped seeking or fleeing; it dozes off some time after */
    int32_t wander_x;   /* where it is strolling to */
} Pup;

/* What the pup is aware of during one tick. */
typedef struct {
    bool has_target; /* something to run to, unless it is already near */
    Vector target;
    bool fetching;   /* go right up to the target, and leap if it is overhead */
    bool has_threat; /* something to run from, which comes first */
    int32_t threat_x;
    bool noticed; /* wakes it and holds its attention: draw it perked up */
    bool poked;   /* makes it hop */
} PupSenses;

/* The vectors of the debug view, in subpixels (a tick). */
typedef struct {
    Vector goal;    /* what it runs to or from; its own position when at rest */
    Vector desired; /* the speed that it would like */
    Vector force;   /* what it adds to its speed to get there */
} PupSteering;

/* A pup sitting on the ground at `x`. */
Pup pup_start(int32_t x, int32_t tick);

/* Advances it to `tick`, which rises by one each call. */
void pup_step(Pup *pup, const PupSenses *senses, int32_t tick);

PupSteering pup_steering(const Pup *pup, const PupSenses *senses);

/* Whether `point` is on the pup or within a few pixels of it. */
bool pup_touches(const Pup *pup, Vector point);

/* "idle", "wandering", "seeking", "fleeing" or "asleep". */
const char *pup_state_name(PupState state);
