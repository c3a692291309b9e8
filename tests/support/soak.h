/* Evenings on a small server where everything goes wrong at random: loss, stalls, kills, rejoins,
 * pauses, spectators and crashes of the server, in every mode. It fails the test on a desync, a
 * stuck room or a match that never ends. */
#pragma once

#include <stdint.h>

/* Starts zeroed. */
typedef struct {
    int matches, rejoins, timeouts;
    int results_compared;
    int pauses, stalls, kills, spectators;
    int crashes; /* of the server */
} SoakTally;

void soak_evening(SoakTally *tally, uint32_t seed);
