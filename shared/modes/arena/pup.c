#include "shared/modes/arena/pup.h"

#include <stdlib.h>

#include "shared/base/language.h"
#include "shared/modes/arena/terrain.h"
#include "shared/rules/random.h"

/* In subpixels and ticks. */
enum {
    MIN_X = PUP_WIDTH / 2 * SUBPIXELS,
    MAX_X = ARENA_WIDTH - MIN_X,
    MAX_FORCE = 16,
    STROLL_SPEED = 32,
    SLOWING_DISTANCE = 24 * SUBPIXELS,
    HEEL_DISTANCE = 16 * SUBPIXELS,  /* it stops this far from whom it follows */
    LEASH_DISTANCE = 40 * SUBPIXELS, /* and sets off again beyond this */
    ARRIVED_DISTANCE = 2 * SUBPIXELS,
    STROLL_DISTANCE = 22 * SUBPIXELS,
    TOUCH_DISTANCE = 4 * SUBPIXELS,
    GRAVITY = 16,
    HOP_SPEED = 180,
    IDLE_TICKS = 100,
    STROLL_TICKS = 90,
    DOZE_TICKS = 9 * TICKS_PER_SECOND,
};

Pup pup_start(int32_t x, int32_t tick) {
    return (Pup){
        .x = x, .y = GROUND_Y, .facing = 1, .state_tick = tick, .busy_tick = tick, .wander_x = x};
}

/* Full speed from afar, and ever slower over the last stretch. */
static int32_t arrive(int32_t offset, int32_t stop_short, int32_t speed) {
    int32_t distance = clamp_int(abs(offset) - stop_short, 0, SLOWING_DISTANCE);
    return sign_int(offset) * min_int(speed, PUP_MAX_SPEED * distance / SLOWING_DISTANCE);
}

static int32_t target_offset(const Pup *pup, const PupSenses *senses) {
    return clamp_int(senses->target.x, MIN_X, MAX_X) - pup->x;
}

PupSteering pup_steering(const Pup *pup, const PupSenses *senses) {
    PupSteering steering = {.goal = {pup->x, pup->y}};
    if (pup->state == PUP_FLEEING && senses->has_threat) {
        steering.goal = (Vector){senses->threat_x, GROUND_Y};
        steering.desired.x = pup->x < senses->threat_x ? -PUP_MAX_SPEED : PUP_MAX_SPEED;
    } else if (pup->state == PUP_SEEKING && senses->has_target) {
        steering.goal = senses->target;
        steering.desired.x =
            arrive(target_offset(pup, senses), senses->fetching ? 0 : HEEL_DISTANCE, PUP_MAX_SPEED);
    } else if (pup->state == PUP_WANDERING) {
        steering.goal = (Vector){pup->wander_x, GROUND_Y};
        steering.desired.x = arrive(pup->wander_x - pup->x, 0, STROLL_SPEED);
    }
    steering.force.x = clamp_int(steering.desired.x - pup->vx, -MAX_FORCE, MAX_FORCE);
    return steering;
}

static PupState next_state(const Pup *pup, const PupSenses *senses, int32_t tick) {
    if (senses->has_threat) {
        return PUP_FLEEING;
    }
    int32_t slack = pup->state == PUP_SEEKING ? HEEL_DISTANCE + ARRIVED_DISTANCE : LEASH_DISTANCE;
    if (senses->has_target && (senses->fetching || abs(target_offset(pup, senses)) > slack)) {
        return PUP_SEEKING;
    }
    if (senses->noticed || senses->poked || pup->state == PUP_SEEKING ||
        pup->state == PUP_FLEEING) {
        return PUP_IDLE;
    }
    int32_t ticks = tick - pup->state_tick;
    if (pup->state == PUP_IDLE && ticks >= IDLE_TICKS) {
        return tick - pup->busy_tick >= DOZE_TICKS ? PUP_ASLEEP : PUP_WANDERING;
    }
    if (pup->state == PUP_WANDERING &&
        (ticks >= STROLL_TICKS || abs(pup->wander_x - pup->x) <= ARRIVED_DISTANCE)) {
        return PUP_IDLE;
    }
    return (PupState)pup->state;
}

static void decide(Pup *pup, const PupSenses *senses, int32_t tick) {
    PupState state = next_state(pup, senses, tick);
    if (senses->noticed || senses->poked) {
        pup->busy_tick = tick;
        pup->state_tick = state == PUP_IDLE ? tick : pup->state_tick;
    }
    if ((int32_t)state == pup->state) {
        return;
    }
    if (pup->state == PUP_SEEKING || pup->state == PUP_FLEEING) {
        pup->busy_tick = tick;
    }
    if (state == PUP_WANDERING) {
        int32_t stroll =
            random_between(random_mix((uint32_t)tick), -STROLL_DISTANCE, STROLL_DISTANCE);
        pup->wander_x = clamp_int(pup->x + stroll, MIN_X, MAX_X);
    }
    pup->state = (int32_t)state;
    pup->state_tick = tick;
}

/* The speed of a leap from the ground, or 0 for none. */
static int32_t leap_speed(const Pup *pup, const PupSenses *senses) {
    if (senses->poked) {
        return HOP_SPEED;
    }
    int32_t height = pup->y - PUP_HEIGHT * SUBPIXELS - senses->target.y;
    if (pup->state != PUP_SEEKING || !senses->fetching ||
        abs(target_offset(pup, senses)) > HEEL_DISTANCE) {
        return 0;
    }
    int32_t speed = 0;
    while (speed < PUP_MAX_LEAP_SPEED && speed * (speed - GRAVITY) < 2 * GRAVITY * height) {
        speed += GRAVITY;
    }
    return speed;
}

void pup_step(Pup *pup, const PupSenses *senses, int32_t tick) {
    decide(pup, senses, tick);
    pup->vx += pup_steering(pup, senses).force.x;
    pup->x = clamp_int(pup->x + pup->vx, MIN_X, MAX_X);
    if (pup->vx != 0) {
        pup->facing = sign_int(pup->vx);
    }
    pup->vy = pup->y >= GROUND_Y ? -leap_speed(pup, senses)
                                 : min_int(pup->vy + GRAVITY, PUP_MAX_LEAP_SPEED);
    pup->y = clamp_int(pup->y + pup->vy, 0, GROUND_Y);
}

bool pup_touches(const Pup *pup, Vector point) {
    return abs(point.x - pup->x) <= PUP_WIDTH / 2 * SUBPIXELS + TOUCH_DISTANCE &&
           point.y <= pup->y + TOUCH_DISTANCE &&
           point.y >= pup->y - PUP_HEIGHT * SUBPIXELS - TOUCH_DISTANCE;
}

const char *pup_state_name(PupState state) {
    static const char *const names[PUP_STATE_COUNT] = {
        // Translators: what the pup is doing, in the debug view. Room for 9 letters.
        TRANSLATABLE_IN("pup", "idle"), TRANSLATABLE_IN("pup", "wandering"),
        TRANSLATABLE_IN("pup", "seeking"), TRANSLATABLE_IN("pup", "fleeing"),
        TRANSLATABLE_IN("pup", "asleep")};
    return names[state];
}
