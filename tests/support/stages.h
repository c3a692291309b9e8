/* Tries at the Journey's stages, stepped directly with no room or link. */
#pragma once

#include "shared/modes/arena/journey/world.h"
#include "shared/rules/brain.h"

/* A stage of the Journey, from 1. */
const Level *stages_built_in(int number);

/* The first tick of a try by one player or two. */
JourneyWorld stages_start(const Level *level, int players, uint32_t seed);

/* A whole try by bots of that skill, and its last world. */
JourneyWorld stages_play(const Level *level, Skill skill, int players, uint32_t seed);

/* Of the seeds from 1 to `seeds`, on how many one bot clears it. */
int stages_count_cleared(const Level *level, Skill skill, int seeds);

/* The first step, from that one up, that clears it on half of those; or SKILL_COUNT. */
int stages_lowest_step(const Level *level, int step, int seeds);
