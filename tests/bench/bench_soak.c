/* bench_soak [MATCHES]: the soak, for 10,000 matches. Build it with the sanitize preset, which is
 * what finds a leak. */

#include <stdio.h>

#include "shared/base/options.h"
#include "tests/support/check.h"
#include "tests/support/soak.h"

static void soak(void **state) {
    SoakTally tally = {0};
    for (uint32_t seed = 1; tally.matches < *(int *)*state; seed++) {
        soak_evening(&tally, seed);
    }
    printf("%d matches, %d results compared, %d stalls, %d kills, %d rejoins, %d timeouts, "
           "%d pauses, %d spectators, %d crashes of the server\n",
           tally.matches, tally.results_compared, tally.stalls, tally.kills, tally.rejoins,
           tally.timeouts, tally.pauses, tally.spectators, tally.crashes);
}

int main(int argc, char **argv) {
    int matches = 10000;
    Error error;
    if (argc > 1 && !options_int(argv[1], 1, INT32_MAX, &matches, &error)) {
        fprintf(stderr, "bench_soak: %s\n", error.text);
        return EXIT_USAGE;
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(soak, &matches)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
