/* A small stage for testing one rule of the arena at a time: play has begun, and the sky sends
 * nothing unless `rain` is set. Places here are in whole pixels. */
#pragma once

#include "shared/modes/arena/caveman.h"
#include "shared/modes/arena/rock.h"

/* The stage has a ledge from x 40 to 100, soft ground from 120 to 160 and tar from 280 on. */
enum {
    SCENE_LEDGE_X = 70,
    SCENE_LEDGE_Y = 172,
    SCENE_SOFT_X = 140,
    SCENE_OPEN_X = 200,
    SCENE_TAR_X = 284,
};

typedef struct {
    const Mode *mode;
    Level level; /* borrows `arena`, so a Scene must not be copied */
    ArenaLevel arena;
    ArenaWorld world;
    Caveman *me, *other; /* seat 0 at SCENE_OPEN_X; seat 1 out of the way, at the left wall */
    bool rain;
    int counts[EVENT_KINDS_MAX]; /* of the events so far */
    Event last[EVENT_KINDS_MAX];
} Scene;

void scene_open(Scene *scene, const Mode *mode);

/* Starts over with another setup, at the first tick and with the rain on. */
void scene_restart(Scene *scene, const MatchSetup *setup);

void scene_run_both(Scene *scene, int ticks, Input mine, Input others);
void scene_run(Scene *scene, int ticks, Input mine);

/* Runs until an event of that kind and returns how many ticks it took. Fails if none comes. */
int scene_run_until(Scene *scene, EventKind kind, Input mine);

void scene_place(Caveman *caveman, int32_t x, int32_t y);

/* A rock that starts to fall from the top. */
Rock *scene_drop(Scene *scene, RockKind kind, int32_t x);

Item *scene_lay(Scene *scene, ItemKind kind, int32_t x, int32_t y);

/* Drops pebbles on the cavemen in `seats` (a bit each) that take their last heart. */
void scene_knock_out(Scene *scene, int seats);
