/* A small arena for testing one rule of the arena at a time: play has begun, and the sky sends
 * nothing unless `rain` is set. Places here are in whole pixels. */
#pragma once

#include "shared/modes/arena/caveman.h"
#include "shared/modes/arena/rock.h"

/* It has a ledge from x 40 to 100, soft ground from 120 to 160 and tar from 280 on. */
enum {
    SANDBOX_LEDGE_X = 70,
    SANDBOX_LEDGE_Y = 172,
    SANDBOX_SOFT_X = 140,
    SANDBOX_OPEN_X = 200,
    SANDBOX_TAR_X = 284,
};

typedef struct {
    const Mode *mode;
    Level level; /* borrows `arena`, so a Sandbox must not be copied */
    ArenaLevel arena;
    ArenaWorld world;
    Caveman *me, *other; /* seat 0 at SANDBOX_OPEN_X; seat 1 out of the way, at the left wall */
    bool rain;
    int counts[EVENT_KINDS_MAX]; /* of the events so far */
    Event last[EVENT_KINDS_MAX];
} Sandbox;

void sandbox_open(Sandbox *sandbox, const Mode *mode);

/* Starts over with another setup, at the first tick and with the rain on. */
void sandbox_restart(Sandbox *sandbox, const MatchSetup *setup);

void sandbox_run_both(Sandbox *sandbox, int ticks, Input mine, Input others);
void sandbox_run(Sandbox *sandbox, int ticks, Input mine);

/* Runs until an event of that kind and returns how many ticks it took. Fails if none comes. */
int sandbox_run_until(Sandbox *sandbox, EventKind kind, Input mine);

Pose sandbox_pose(const Sandbox *sandbox, int seat);

void sandbox_place(Caveman *caveman, int32_t x, int32_t y);

/* A rock that starts to fall from the top. */
Rock *sandbox_drop(Sandbox *sandbox, RockKind kind, int32_t x);

Item *sandbox_lay(Sandbox *sandbox, ItemKind kind, int32_t x, int32_t y);

/* Drops pebbles on the cavemen in `seats` (a bit each) that take their last heart. */
void sandbox_knock_out(Sandbox *sandbox, int seats);
