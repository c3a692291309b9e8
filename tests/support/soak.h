/* Evenings on a small server where everything goes wrong at random: loss, stalls, kills, rejoins,
 * pauses and spectators, in every mode. It fails the test on a desync or a stuck room. */
#pragma once

#include <stdint.h>

/* Starts zeroed. */
typedef struct {
    int matches, rejoins, timeouts;
    int results_compared;
    int pauses, stalls, kills, spectators;
} SoakTally;

void soak_evening(SoakTally *tally, uint32_t seed);
