#include "tests/support/stages.h"

#include <stdlib.h>

#include "tests/support/rig.h"

const Level *stages_built_in(int number) {
    const LevelList *levels = rig_levels();
    for (int i = 0; i < levels->count; i++) {
        if (levels->items[i]->kind == &stage_level_kind && --number == 0) {
            return levels->items[i];
        }
    }
    abort();
}

JourneyWorld stages_start(const Level *level, int players, uint32_t seed) {
    JourneyWorld world;
    journey_mode.start(&world, level, &(MatchSetup){.seed = seed, .present = {true, players > 1}});
    return world;
}

JourneyWorld stages_play(const Level *level, Skill skill, int players, uint32_t seed) {
    JourneyWorld world = stages_start(level, players, seed);
    Brain *brains[] = {brain_new(skill, seed), brain_new(skill, ~seed)};
    while (world.arena.phase != PHASE_MATCH_OVER) {
        Input inputs[] = {INPUT_ABSENT, INPUT_ABSENT};
        for (int seat = 0; seat < players; seat++) {
            View view = {.mode = &journey_mode, .level = level, .current = &world, .seat = seat};
            inputs[seat] = brain_think(brains[seat], &view);
        }
        EventList events;
        journey_mode.step(&world, level, inputs, &events);
    }
    brain_free(brains[0]);
    brain_free(brains[1]);
    return world;
}

int stages_count_cleared(const Level *level, Skill skill, int seeds) {
    int cleared = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        cleared += stages_play(level, skill, 1, (uint32_t)seed).arena.won;
    }
    return cleared;
}

/* It stops as soon as the rest cannot change the answer. */
static bool clears_half(const Level *level, Skill skill, int seeds) {
    int cleared = 0;
    for (int tried = 0; 2 * cleared < seeds && 2 * (tried - cleared) <= seeds; tried++) {
        cleared += stages_play(level, skill, 1, (uint32_t)tried + 1).arena.won;
    }
    return 2 * cleared >= seeds;
}

int stages_lowest_step(const Level *level, int step, int seeds) {
    while (step < SKILL_COUNT && !clears_half(level, (Skill)step, seeds)) {
        step++;
    }
    return step;
}
