/* Village matches kept by bots, stepped directly with no room or link. */
#pragma once

#include "shared/modes/village/bot/brain.h"

/* It is large: keep few on the stack. */
typedef struct {
    const Level *level;
    VillageWorld world;
    VillageBrain brains[SEAT_COUNT];
    EventList events; /* of the last step */
} BotPair;

/* Totals over some matches. */
typedef struct {
    int matches, wins;
    int lives;                       /* left after the wins */
    int waves;                       /* reached */
    int64_t ticks;                   /* of all the matches */
    int64_t won_ticks;               /* of the wins */
    int towers[TOWER_KIND_CAPACITY]; /* standing at the end */
} BotPairTally;

/* Two bots of one skill, who build only `kinds` (as in Taste). */
void bot_pair_start(BotPair *pair, const Level *level, Skill skill, uint32_t kinds, uint32_t seed);

/* What the bot in a seat would press now. */
Input bot_pair_think(BotPair *pair, int seat);

/* One tick. Returns false once the match is over. */
bool bot_pair_step(BotPair *pair, Input first, Input second);

/* The towers that stood at the end of a match, and how well they did. */
typedef struct {
    int64_t merit; /* waves reached, then lives left, then score */
    int lives;
    int kinds[TOWER_KIND_CAPACITY];
    int branches[TOWER_KIND_CAPACITY][BRANCH_COUNT];
} BotPairPlan;

/* The best that hard bots come to in `count` matches. */
BotPairPlan bot_pair_best_plan(const Level *level, int count);

/* Plays `count` matches, with the seeds from 1 on. */
BotPairTally bot_pair_series(const Level *level, Skill skill, uint32_t kinds, int count);
