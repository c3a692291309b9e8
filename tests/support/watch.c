#include "tests/support/watch.h"

#include "tests/support/duel.h"

void watch_start(Watch *watch, const Level *level, Skill skill, uint32_t kinds, uint32_t seed) {
    MatchSetup setup = duel_setup(seed);
    watch->level = level;
    village_mode.start(&watch->world, level, &setup);
    for (uint32_t seat = 0; seat < SEAT_COUNT; seat++) {
        watch->brains[seat] = village_brain_start(skill, kinds, 2 * seed + seat);
    }
}

Input watch_think(Watch *watch, int seat) {
    VillageSight sight = village_sight(&watch->world, village_level(watch->level), seat);
    VillageBrain *brain = &watch->brains[seat];
    return brain->skill == SKILL_IDLE ? 0 : village_brain_think(brain, &sight);
}

bool watch_step(Watch *watch, Input first, Input second) {
    village_mode.step(&watch->world, watch->level, (Input[]){first, second}, &watch->events);
    return watch->world.phase != PHASE_MATCH_OVER;
}

WatchTally watch_series(const Level *level, Skill skill, uint32_t kinds, int count) {
    WatchTally tally = {.matches = count};
    for (int i = 1; i <= count; i++) {
        Watch watch;
        const VillageWorld *world = &watch.world;
        watch_start(&watch, level, skill, kinds, (uint32_t)i);
        while (watch_step(&watch, watch_think(&watch, 0), watch_think(&watch, 1))) {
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

static WatchPlan plan_of(const VillageWorld *world, const VillageLevel *level) {
    WatchPlan plan = {.lives = world->lives};
    plan.merit = ((int64_t)world->wave * (LIVES_MAX + 1) + world->lives) * 2 * TALLY_MAX +
                 world->players[0].score + world->players[1].score;
    for (const Tower *tower = world->towers; tower < world->towers + TOWER_CAPACITY; tower++) {
        plan.kinds[tower->kind] += tower->level > 0;
        plan.branches[tower->kind][tower->branch] += village_branch_name(level, tower) != NULL;
    }
    return plan;
}

WatchPlan watch_best_plan(const Level *level, int count) {
    WatchPlan best = {0};
    for (int seed = 1; seed <= count; seed++) {
        Watch watch;
        watch_start(&watch, level, SKILL_HARD, EVERY_TOWER_KIND, (uint32_t)seed);
        while (watch_step(&watch, watch_think(&watch, 0), watch_think(&watch, 1))) {
        }
        WatchPlan plan = plan_of(&watch.world, village_level(level));
        best = plan.merit > best.merit ? plan : best;
    }
    return best;
}
