/* Senseless worlds and buttons, such as a hostile server or a toddler might send. */
#pragma once

#include "shared/modes/arena/world.h"

/* Fills a world with words that are in range, often at its very ends, and otherwise senseless. */
void chaos_scramble(ArenaWorld *world, uint32_t seed);
void chaos_scramble_any(const FieldTable *fields, void *world, uint32_t seed);

/* One of the modes that play on `level`. */
const Mode *chaos_mode(const Level *level, uint32_t seed);

/* Changes a few times a second. */
Input chaos_buttons(uint32_t seed, int seat, int32_t tick);

/* Steps a world of `chaos_mode` for a while with a bot in one seat, asking it all that a client
 * would. Returns whether it stayed in range; anything worse is for the sanitizers to see. */
bool chaos_exercise(void *world, const Level *level, uint32_t seed);
