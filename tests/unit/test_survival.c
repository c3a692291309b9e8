/* The course of Survival, and the pup's errands. */
#include "tests/support/check.h"

#include "tests/support/duel.h"
#include "tests/support/sandbox.h"

static MatchStatus status(const Sandbox *sandbox) {
    return survival_mode.status(&sandbox->world);
}

/* Starts a real match that nobody can lose. */
static void start_unhurtable(Sandbox *sandbox, bool gentle) {
    sandbox_open(sandbox, &survival_mode);
    MatchSetup setup = duel_setup(5);
    option_set(&setup.options, &pace_option, NO_SEAT, gentle);
    sandbox_restart(sandbox, &setup);
    sandbox->me->safe_until = sandbox->other->safe_until = MATCH_MAX_TICKS;
    sandbox_run_until(sandbox, EVENT_WAVE_START, 0);
}

TEST(waves_grow_with_breathers_between_and_outlasting_the_last_wins) {
    Sandbox sandbox;
    start_unhurtable(&sandbox, false);
    int earlier = 0;
    for (int wave = 1; wave <= LAST_WAVE; wave++) {
        assert_int_equal(sandbox.last[EVENT_WAVE_START].value, wave);
        sandbox.counts[EVENT_WARNING] = 0;
        assert_int_equal(sandbox_run_until(&sandbox, EVENT_WAVE_CLEAR, 0), WAVE_TICKS);
        int rocks = sandbox.counts[EVENT_WARNING];
        assert_true(rocks > earlier || wave > 20); /* by then the sky is often full */
        earlier = rocks;
        assert_true(arena_is_breather(&sandbox.world));
        assert_int_equal(arena_ticks_left(&sandbox.world), BREATHER_TICKS);
        sandbox_run(&sandbox, BREATHER_TICKS, 0);
        assert_int_equal(sandbox.counts[EVENT_WARNING], rocks);
    }
    assert_int_equal(sandbox_run_until(&sandbox, EVENT_MATCH_OVER, 0), ROUND_OVER_TICKS);
    assert_true(status(&sandbox).won);
    assert_int_equal(status(&sandbox).winner, NO_SEAT);
    assert_true(status(&sandbox).seats[0].score >= 100 * LAST_WAVE * (LAST_WAVE + 1) / 2);
}

TEST(the_first_waves_bring_in_one_kind_of_rock_each) {
    Sandbox sandbox;
    start_unhurtable(&sandbox, false);
    sandbox.arena.rock_mix[ROCK_SPLITTER] = sandbox.arena.rock_mix[ROCK_LAVA_BOMB] = 3;
    for (int wave = 1; wave <= 3; wave++) {
        sandbox_run_until(&sandbox, EVENT_WAVE_START, 0);
        assert_int_equal(sandbox.counts[EVENT_ROCK_SPLIT] > 0, wave >= 2);
        assert_int_equal(sandbox.counts[EVENT_FIRE] > 0, wave >= 3);
    }
}

TEST(the_gentle_pace_sends_fewer_rocks_and_gives_more_time) {
    int rocks[2];
    int ticks_to_land[2];
    for (int gentle = 0; gentle < 2; gentle++) {
        Sandbox sandbox;
        start_unhurtable(&sandbox, gentle);
        sandbox_run_until(&sandbox, EVENT_WARNING, 0);
        const Rock *first = &sandbox.world.rocks[0];
        ticks_to_land[gentle] =
            arena_rock_landing(&sandbox.world, &sandbox.arena, first).tick - sandbox.world.tick;
        sandbox_run_until(&sandbox, EVENT_WAVE_CLEAR, 0);
        rocks[gentle] = sandbox.counts[EVENT_WARNING];
    }
    assert_true(rocks[1] < rocks[0] * 2 / 3);
    assert_true(ticks_to_land[1] > ticks_to_land[0] * 5 / 4);
}

TEST(standing_by_a_fallen_partner_revives_him) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &survival_mode);
    sandbox_knock_out(&sandbox, 2);
    sandbox_run(&sandbox, 200, 0);
    assert_int_equal(status(&sandbox).phase, PHASE_PLAYING);
    int32_t beside = sandbox.other->x / SUBPIXELS + 10;
    sandbox_place(sandbox.me, beside, ARENA_GROUND);
    sandbox_run(&sandbox, REVIVE_TICKS - 5, 0);
    sandbox_place(sandbox.me, beside + 30, ARENA_GROUND);
    sandbox_run(&sandbox, 10, 0);
    assert_true(caveman_is_out(sandbox.other));
    sandbox_place(sandbox.me, beside, ARENA_GROUND);
    assert_int_equal(sandbox_run_until(&sandbox, EVENT_REVIVE, 0), REVIVE_TICKS + 1);
    assert_int_equal(sandbox.other->hearts, 1);
    assert_true(caveman_is_active(sandbox.other) &&
                caveman_is_safe(sandbox.other, sandbox.world.tick));
    assert_int_equal(sandbox.me->statistics.revives, 1);
}

TEST(it_is_lost_when_both_are_out) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &survival_mode);
    sandbox_knock_out(&sandbox, BOTH_SEATS);
    sandbox_run_both(&sandbox, ROUND_OVER_TICKS, INPUT_ABSENT, INPUT_ABSENT);
    assert_int_equal(status(&sandbox).phase, PHASE_MATCH_OVER);
    assert_false(status(&sandbox).won || status(&sandbox).forfeit);
}

TEST(one_plays_on_alone_and_the_last_to_leave_gives_it_up) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &survival_mode);
    sandbox_run_both(&sandbox, 10, INPUT_RIGHT, INPUT_ABSENT);
    assert_int_equal(status(&sandbox).phase, PHASE_PLAYING);
    assert_true(status(&sandbox).seats[1].played);
    sandbox_run_both(&sandbox, 1, INPUT_ABSENT, INPUT_ABSENT);
    assert_int_equal(status(&sandbox).phase, PHASE_MATCH_OVER);
    assert_true(status(&sandbox).forfeit);
    assert_int_equal(status(&sandbox).winner, NO_SEAT);
}

TEST(a_whistle_sends_the_pup_for_food_even_on_a_ledge) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &survival_mode);
    sandbox.me->hearts = 1;
    sandbox_lay(&sandbox, ITEM_STONE, 120, ARENA_GROUND);
    const Item *meat = sandbox_lay(&sandbox, ITEM_MEAT, SANDBOX_LEDGE_X, SANDBOX_LEDGE_Y);
    sandbox_run(&sandbox, 100, 0);
    assert_int_equal(meat->kind, ITEM_MEAT);
    assert_in_range(sandbox_run_until(&sandbox, EVENT_EAT_MEAT, INPUT_B), 90, 240);
    assert_int_equal(sandbox.counts[EVENT_WHISTLE], 1);
    assert_int_equal(sandbox.counts[EVENT_BARK], 1);
    assert_int_equal(sandbox.me->hearts, 2);
    assert_int_equal(meat->kind, ITEM_NONE);
    assert_int_equal(sandbox.world.items[0].kind, ITEM_STONE);
}

TEST(the_pup_follows_and_runs_from_rocks) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &survival_mode);
    const Pup *pup = &sandbox.world.pup;
    sandbox_run(&sandbox, 40, INPUT_RIGHT);
    sandbox_run(&sandbox, 90, 0);
    assert_in_range(abs(pup->x - sandbox.me->x) / SUBPIXELS, 5, 30);
    int32_t danger = pup->x / SUBPIXELS + 1;
    sandbox_drop(&sandbox, ROCK_PEBBLE, danger);
    sandbox_run_until(&sandbox, EVENT_ROCK_LAND, 0);
    assert_true(pup->x / SUBPIXELS < danger - 12);
}

TEST(a_partner_cannot_be_revived_from_the_ledge_above) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &survival_mode);
    sandbox_knock_out(&sandbox, 2);
    sandbox_place(sandbox.other, SANDBOX_LEDGE_X, ARENA_GROUND);
    sandbox_place(sandbox.me, SANDBOX_LEDGE_X, SANDBOX_LEDGE_Y);
    sandbox_run(&sandbox, 2 * REVIVE_TICKS, 0);
    assert_true(caveman_is_out(sandbox.other));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waves_grow_with_breathers_between_and_outlasting_the_last_wins),
        cmocka_unit_test(the_first_waves_bring_in_one_kind_of_rock_each),
        cmocka_unit_test(the_gentle_pace_sends_fewer_rocks_and_gives_more_time),
        cmocka_unit_test(standing_by_a_fallen_partner_revives_him),
        cmocka_unit_test(it_is_lost_when_both_are_out),
        cmocka_unit_test(one_plays_on_alone_and_the_last_to_leave_gives_it_up),
        cmocka_unit_test(a_whistle_sends_the_pup_for_food_even_on_a_ledge),
        cmocka_unit_test(the_pup_follows_and_runs_from_rocks),
        cmocka_unit_test(a_partner_cannot_be_revived_from_the_ledge_above),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
