/* A short soak. bench_soak runs a long one. */

#include "tests/support/check.h"
#include "tests/support/soak.h"

TEST(no_mishap_leaves_a_desync_or_a_stuck_room) {
    SoakTally tally = {0};
    for (uint32_t seed = 1; seed <= 6; seed++) {
        soak_evening(&tally, seed);
    }
    assert_true(tally.matches >= 30 && tally.results_compared >= tally.matches);
    assert_true(tally.rejoins > 0 && tally.timeouts > 0 && tally.pauses > 0 && tally.crashes > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_mishap_leaves_a_desync_or_a_stuck_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
