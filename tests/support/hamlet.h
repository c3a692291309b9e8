/* A small stage for testing one rule of Village at a time. It has kinds and waves of its own, so
 * no test depends on how the game is balanced. Play has begun, and the first wave is minutes away.
 *
 * One path runs along row 7 to the village at [9, 6], so an enemy that has come N pixels is at
 * x N - 8, y 120, and arrives at 160. There is a tree at [3, 3]. Each purse holds 100. */
#pragma once

#include "shared/modes/village/query.h"

enum {
    GUN,  /* costs 40, 30 and 50; does 10, 20 and 30; range 48; reloads in 60 ticks; flies 12 */
    BOMB, /* costs 70; does 30 within 16 pixels; reloads in 120 ticks; flies 30 */
    GLUE, /* costs 50; slows by 50% for 120 ticks, then by 75% for 60; reloads in 600; flies 6 */
};

enum {
    WALKER, /* 30 health, a pixel a tick, a bounty of 10 */
    TANK,   /* 100 health, 12 armour, a quarter of that speed, a bounty of 9; costs 3 lives */
    FLIER,  /* a walker with wings */
};

typedef struct {
    Level *level;
    const VillageLevel *map;
    VillageWorld world;
    Villager *me, *other;        /* at [8, 6] and [11, 6] */
    int counts[EVENT_KINDS_MAX]; /* of the events so far */
    Event last[EVENT_KINDS_MAX];
} Hamlet;

/* The stage's level, with the keys of the JSON object `changes` in place of its own. Single quotes
 * there stand for double ones. Errors call it "hamlet.json". */
Level *hamlet_level(const char *changes, Error *error);

/* Opens a stage, closing the one that `*state` holds. HAMLET_TEST closes the last. */
Hamlet *hamlet_open(void **state, const char *changes);
int hamlet_close(void **state);
#define HAMLET_TEST(name) cmocka_unit_test_teardown(name, hamlet_close)

/* Starts over with another setup, at the first tick. */
void hamlet_restart(Hamlet *hamlet, MatchSetup setup);

void hamlet_run_both(Hamlet *hamlet, int ticks, Input mine, Input others);
void hamlet_run(Hamlet *hamlet, int ticks, Input mine);

/* Presses for one tick and lets go for the next. */
void hamlet_tap(Hamlet *hamlet, Input mine, Input others);

/* Runs until an event of that kind and returns how many ticks it took. Fails if none comes. */
int hamlet_run_until(Hamlet *hamlet, EventKind kind);

Tower *hamlet_add_tower(Hamlet *hamlet, int kind, int owner, Tile tile);
Enemy *hamlet_add_enemy(Hamlet *hamlet, int kind, int32_t pixels_along);
