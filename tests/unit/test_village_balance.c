/* Village's targets in docs/balance.md, over a few seeded matches. */
#include "tests/support/check.h"

#include "server/level_files.h"
#include "shared/base/numbers.h"
#include "tests/support/watch.h"

static const char *const maps[] = {"meadow", "snow", "ash"};

static WatchTally play(const char *map, Skill skill, uint32_t kinds, int matches) {
    Error error;
    Level *level = level_open(map, &error);
    assert_non_null(level);
    assert_in_range(village_level(level)->wave_count, 10, WAVE_CAPACITY);
    WatchTally tally = watch_series(level, skill, kinds, matches);
    level_free(level);
    return tally;
}

TEST(normal_bots_win_the_first_map_in_four_or_five_minutes_with_every_kind) {
    WatchTally tally = play("meadow", SKILL_NORMAL, EVERY_TOWER_KIND, 10);
    assert_in_range(tally.wins, 8, 10);
    assert_in_range(tally.won_ticks / tally.wins / TICKS_PER_SECOND, 240, 300);
    assert_true(tally.towers[0] > 0 && tally.towers[1] > 0 && tally.towers[2] > 0);
}

TEST(idle_players_lose_every_map) {
    for (int i = 0; i < COUNT_OF(maps); i++) {
        assert_int_equal(play(maps[i], SKILL_IDLE, EVERY_TOWER_KIND, 3).wins, 0);
    }
}

TEST(the_last_map_falls_to_a_mix_of_towers_and_to_no_single_kind) {
    assert_in_range(play("ash", SKILL_HARD, EVERY_TOWER_KIND, 4).wins, 2, 4);
    for (int kind = 0; kind < 3; kind++) {
        WatchTally tally = play("ash", SKILL_HARD, 1U << kind, 2);
        assert_int_equal(tally.wins, 0);
        assert_true(tally.towers[kind] > 0);
        assert_int_equal(tally.towers[(kind + 1) % 3] + tally.towers[(kind + 2) % 3], 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(normal_bots_win_the_first_map_in_four_or_five_minutes_with_every_kind),
        cmocka_unit_test(idle_players_lose_every_map),
        cmocka_unit_test(the_last_map_falls_to_a_mix_of_towers_and_to_no_single_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
