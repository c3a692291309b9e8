/* A Village match at its busiest, for benchmarks and tests. */
#pragma once

#include "shared/modes/village/world.h"

enum {
    CROWD_STEADY_TICKS = 2 * TICKS_PER_SECOND
};

/* Starts a match on any Village level, and skips to the middle of a wave that sends no more.
 * Towers of every kind, level and aim line the paths. Enemies of every kind are spread along them,
 * wounded as the health bars see it; none arrives within CROWD_STEADY_TICKS. */
void crowd_start(VillageWorld *world, const Level *level, int enemies, int towers, uint32_t seed);

/* Makes every enemy too healthy to die, so that the crowd keeps its size. */
void crowd_harden(VillageWorld *world);
