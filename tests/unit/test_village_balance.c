/* Village's targets in docs/balance.md, over a few seeded matches. */
#include "tests/support/check.h"
#include "tests/support/levels.h"

#include "shared/base/numbers.h"
#include "tests/support/bot_pair.h"

static const char *const maps[] = {"meadow", "snow", "ash", "hollow", "glacier", "gorge"};

static BotPairTally play(const char *map, Skill skill, uint32_t kinds, int matches) {
    Level *level = levels_open(map);
    assert_in_range(village_level(level)->wave_count, 10, WAVE_CAPACITY);
    BotPairTally tally = bot_pair_series(level, skill, kinds, matches);
    level_free(level);
    return tally;
}

TEST(normal_bots_win_the_first_map_in_four_or_five_minutes_with_every_kind) {
    BotPairTally tally = play("meadow", SKILL_NORMAL, EVERY_TOWER_KIND, 10);
    assert_in_range(tally.wins, 8, 10);
    assert_in_range(tally.won_ticks / tally.wins / TICKS_PER_SECOND, 240, 300);
    assert_true(tally.towers[0] > 0 && tally.towers[1] > 0 && tally.towers[2] > 0);
}

TEST(idle_players_lose_every_map) {
    for (int i = 0; i < COUNT_OF(maps); i++) {
        assert_int_equal(play(maps[i], SKILL_IDLE, EVERY_TOWER_KIND, 1).wins, 0);
    }
}

TEST(ash_fields_falls_to_a_mix_of_towers) {
    assert_in_range(play("ash", SKILL_HARD, EVERY_TOWER_KIND, 4).wins, 2, 4);
}

TEST(no_single_kind_wins_ash_fields_or_any_of_the_last_three_maps) {
    for (int i = 2; i < COUNT_OF(maps); i++) {
        for (int kind = 0; kind < TOWER_LOOK_COUNT; kind++) {
            BotPairTally tally = play(maps[i], SKILL_HARD, 1U << kind, 2);
            assert_int_equal(tally.wins, 0);
            for (int other = 0; other < TOWER_LOOK_COUNT; other++) { /* a lone drum is no use */
                assert_int_equal(tally.towers[other] > 0, other == kind && kind != TOWER_LOOK_DRUM);
            }
        }
    }
}

TEST(every_map_can_be_won_and_every_branch_is_in_the_best_plan_for_one) {
    int uses[TOWER_LOOK_COUNT][BRANCH_COUNT] = {{0}};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Level *level = levels_open(maps[i]);
        BotPairPlan plan = bot_pair_best_plan(level, 4);
        assert_true(plan.lives > 0);
        for (int n = 0; n < TOWER_LOOK_COUNT * BRANCH_COUNT; n++) {
            uses[n / BRANCH_COUNT][n % BRANCH_COUNT] +=
                plan.branches[n / BRANCH_COUNT][n % BRANCH_COUNT];
        }
        level_free(level);
    }
    for (int kind = 0; kind < TOWER_LOOK_COUNT; kind++) {
        assert_true(uses[kind][0] > 0 && uses[kind][1] > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(normal_bots_win_the_first_map_in_four_or_five_minutes_with_every_kind),
        cmocka_unit_test(idle_players_lose_every_map),
        cmocka_unit_test(ash_fields_falls_to_a_mix_of_towers),
        cmocka_unit_test(no_single_kind_wins_ash_fields_or_any_of_the_last_three_maps),
        cmocka_unit_test(every_map_can_be_won_and_every_branch_is_in_the_best_plan_for_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
