#include "tests/support/bot_pair.h"

#include "tests/support/duel.h"

void bot_pair_start(BotPair *pair, const Level *level, Skill skill, uint32_t kinds, uint32_t seed) {
    MatchSetup setup = duel_setup(seed);
    pair->level = level;
    village_mode.start(&pair->world, level, &setup);
    for (uint32_t seat = 0; seat < SEAT_COUNT; seat++) {
        pair->brains[seat] = village_brain_start(skill, kinds, 2 * seed + seat);
    }
}

Input bot_pair_think(BotPair *pair, int seat) {
    VillageSight sight = village_sight(&pair->world, village_level(pair->level), seat);
    VillageBrain *brain = &pair->brains[seat];
    return brain->skill == SKILL_IDLE ? 0 : village_brain_think(brain, &sight);
}

bool bot_pair_step(BotPair *pair, Input first, Input second) {
    village_mode.step(&pair->world, pair->level, (Input[]){first, second}, &pair->events);
    return pair->world.phase != PHASE_MATCH_OVER;
}

BotPairTally bot_pair_series(const Level *level, Skill skill, uint32_t kinds, int count) {
    BotPairTally tally = {.matches = count};
    for (int i = 1; i <= count; i++) {
        BotPair pair;
        const VillageWorld *world = &pair.world;
        bot_pair_start(&pair, level, skill, kinds, (uint32_t)i);
        while (bot_pair_step(&pair, bot_pair_think(&pair, 0), bot_pair_think(&pair, 1))) {
        }
        tally.ticks += world->tick;
        tally.waves += world->wave;
        if (world->won) {
            tally.wins++;
            tally.lives += world->lives;
            tally.won_ticks += world->tick;
        }
        for (int slot = 0; slot < TOWER_CAPACITY; slot++) {
            tally.towers[world->towers[slot].kind] += world->towers[slot].level > 0;
        }
    }
    return tally;
}

static BotPairPlan plan_of(const VillageWorld *world, const VillageLevel *level) {
    BotPairPlan plan = {.lives = world->lives};
    plan.merit = ((int64_t)world->wave * (LIVES_MAX + 1) + world->lives) * 2 * TALLY_MAX +
                 world->players[0].score + world->players[1].score;
    for (const Tower *tower = world->towers; tower < world->towers + TOWER_CAPACITY; tower++) {
        plan.kinds[tower->kind] += tower->level > 0;
        plan.branches[tower->kind][tower->branch] += village_branch_name(level, tower) != NULL;
    }
    return plan;
}

BotPairPlan bot_pair_best_plan(const Level *level, int count) {
    BotPairPlan best = {0};
    for (int seed = 1; seed <= count; seed++) {
        BotPair pair;
        bot_pair_start(&pair, level, SKILL_HARD, EVERY_TOWER_KIND, (uint32_t)seed);
        while (bot_pair_step(&pair, bot_pair_think(&pair, 0), bot_pair_think(&pair, 1))) {
        }
        BotPairPlan plan = plan_of(&pair.world, village_level(level));
        best = plan.merit > best.merit ? plan : best;
    }
    return best;
}
