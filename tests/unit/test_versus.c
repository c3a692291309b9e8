/* The course of a Versus match, and the lobby. */
#include "tests/support/check.h"

#include "tests/support/chaos.h"
#include "tests/support/duel.h"
#include "tests/support/sandbox.h"

static MatchStatus status(const Sandbox *sandbox) {
    return versus_mode.status(&sandbox->world);
}

TEST(a_round_starts_with_three_two_one_and_each_seats_own_hearts) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    MatchSetup setup = duel_setup(1);
    option_set(&setup.options, &hearts_option, 0, 1);
    option_set(&setup.options, &hearts_option, 1, 5);
    sandbox_restart(&sandbox, &setup);
    for (int number = 3; number >= 1; number--) {
        sandbox_run_until(&sandbox, EVENT_COUNTDOWN, 0);
        assert_int_equal(sandbox.last[EVENT_COUNTDOWN].value, number);
        assert_int_equal(status(&sandbox).phase, PHASE_COUNTDOWN);
    }
    assert_int_equal(sandbox_run_until(&sandbox, EVENT_GO, 0), TICKS_PER_SECOND);
    assert_int_equal(status(&sandbox).tick, 180);
    assert_int_equal(sandbox.counts[EVENT_WARNING], 0);
    assert_int_equal(sandbox.me->hearts, 1);
    assert_int_equal(sandbox.other->hearts, 5);
}

TEST(the_last_one_standing_takes_the_round_and_three_take_the_match) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    for (int round = 1; round <= 3; round++) {
        assert_int_equal(sandbox.world.round, round);
        assert_int_equal(sandbox.me->hearts, 3);
        sandbox_place(sandbox.me, SANDBOX_OPEN_X, ARENA_GROUND);
        sandbox_place(sandbox.other, 8, ARENA_GROUND);
        sandbox_knock_out(&sandbox, 1);
        assert_int_equal(status(&sandbox).phase, PHASE_ROUND_OVER);
        assert_int_equal(sandbox.last[EVENT_ROUND_OVER].seat, 1);
        assert_int_equal(status(&sandbox).seats[1].wins, round);
        sandbox_drop(&sandbox, ROCK_PEBBLE, 8);
        sandbox_run(&sandbox, ROUND_OVER_TICKS - 1, 0);
        assert_int_equal(sandbox.other->hearts, 3);
        assert_int_equal(sandbox_pose(&sandbox, 0), POSE_OUT);
        assert_int_equal(sandbox_pose(&sandbox, 1), POSE_CHEER);
        assert_int_equal(status(&sandbox).phase, PHASE_ROUND_OVER);
        sandbox_run(&sandbox, 1 + COUNTDOWN_TICKS, 0);
    }
    assert_int_equal(status(&sandbox).phase, PHASE_MATCH_OVER);
    assert_int_equal(status(&sandbox).winner, 1);
    assert_false(status(&sandbox).forfeit);
    assert_int_equal(sandbox.counts[EVENT_MATCH_OVER], 1);
    ArenaWorld before = sandbox.world;
    sandbox_run_both(&sandbox, 5, INPUT_RIGHT, INPUT_ABSENT);
    assert_memory_equal(&sandbox.world, &before, sizeof before);
}

TEST(falling_together_gives_both_the_round_and_can_draw_the_match) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox.world.rounds_to_win = 1;
    sandbox_knock_out(&sandbox, BOTH_SEATS);
    assert_int_equal(sandbox.last[EVENT_ROUND_OVER].seat, NO_SEAT);
    sandbox_run_until(&sandbox, EVENT_MATCH_OVER, 0);
    assert_int_equal(sandbox.me->wins + sandbox.other->wins, 2);
    assert_int_equal(status(&sandbox).winner, NO_SEAT);
}

TEST(the_rain_thickens_erupts_at_60_seconds_and_both_take_the_round_at_90) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox.rain = true;
    sandbox.me->safe_until = sandbox.other->safe_until = MATCH_MAX_TICKS;
    int earlier = 0;
    int32_t calmer = -1;
    for (int third = 1; third <= 3; third++) {
        sandbox.counts[EVENT_WARNING] = 0;
        sandbox_run(&sandbox, 30 * TICKS_PER_SECOND - 1, 0);
        assert_true(sandbox.counts[EVENT_WARNING] > earlier * 5 / 4);
        earlier = sandbox.counts[EVENT_WARNING];
        assert_true(arena_intensity(&sandbox.world) > calmer);
        calmer = arena_intensity(&sandbox.world);
        assert_int_equal(arena_is_erupting(&sandbox.world), third == 3);
        assert_int_equal(status(&sandbox).phase, PHASE_PLAYING);
        sandbox_run(&sandbox, 1, 0);
        assert_int_equal(sandbox.counts[EVENT_ERUPTION], third >= 2);
        assert_int_equal(arena_ticks_left(&sandbox.world), (3 - third) * 30 * TICKS_PER_SECOND);
    }
    assert_int_equal(status(&sandbox).phase, PHASE_ROUND_OVER);
    assert_true(sandbox.me->wins == 1 && sandbox.other->wins == 1);
}

TEST(leaving_forfeits_at_once) {
    const struct {
        Input first, second;
        int winner;
    } cases[] = {{INPUT_ABSENT, 0, 1}, {0, INPUT_ABSENT, 0}, {INPUT_ABSENT, INPUT_ABSENT, NO_SEAT}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Sandbox sandbox;
        sandbox_open(&sandbox, &versus_mode);
        sandbox_run_both(&sandbox, 1, cases[i].first, cases[i].second);
        MatchStatus result = status(&sandbox);
        assert_int_equal(result.phase, PHASE_MATCH_OVER);
        assert_int_equal(result.tick, COUNTDOWN_TICKS + 1);
        assert_int_equal(result.winner, cases[i].winner);
        assert_true(result.forfeit && result.seats[0].played && result.seats[1].played);
    }
}

TEST(leaving_between_rounds_forfeits_unless_the_match_is_decided) {
    for (int32_t rounds = 1; rounds <= 2; rounds++) {
        Sandbox sandbox;
        sandbox_open(&sandbox, &versus_mode);
        sandbox.world.rounds_to_win = rounds;
        sandbox_knock_out(&sandbox, 2);
        sandbox_run_until(&sandbox, EVENT_MATCH_OVER, INPUT_ABSENT);
        assert_int_equal(status(&sandbox).winner, rounds == 1 ? 0 : 1);
        assert_int_equal(status(&sandbox).forfeit, rounds == 2);
    }
}

TEST(in_a_lobby_cavemen_come_and_go_and_nothing_hurts_however_long_it_lasts) {
    for (int m = 0; m < 2; m++) {
        Sandbox sandbox;
        sandbox_open(&sandbox, m ? &survival_mode : &versus_mode);
        sandbox_restart(&sandbox, &(MatchSetup){.lobby = true});
        sandbox_run_both(&sandbox, 20, INPUT_RIGHT, INPUT_ABSENT);
        assert_true(sandbox.me->present && !sandbox.other->present);
        assert_int_equal(sandbox.me->vx, RUN_SPEED);
        sandbox_run_both(&sandbox, 1, INPUT_ABSENT, 0);
        assert_true(!sandbox.me->present && sandbox.other->present);
        sandbox.world.tick = MATCH_MAX_TICKS / 2 - 3000;
        for (int32_t i = 0; i < 6000; i++) {
            sandbox_run_both(&sandbox, 1, chaos_buttons(1, 0, i), chaos_buttons(1, 1, i));
            assert_int_equal(status(&sandbox).tick, 0);
            assert_int_equal(status(&sandbox).phase, PHASE_LOBBY);
        }
        assert_int_equal(sandbox.world.tick, 3000);
        assert_int_equal(sandbox.counts[EVENT_HIT] + sandbox.counts[EVENT_WARNING], 0);
        assert_true(sandbox.counts[EVENT_PICK_UP_STONE] > 0);
    }
}

TEST(a_new_round_clears_the_arena_and_the_meter_but_keeps_the_score) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox.me->score = 70;
    sandbox.me->meter = METER_FULL;
    sandbox_knock_out(&sandbox, 2);
    sandbox.world.ledge_mend_ticks[0] = sandbox.world.fires[0].until = 9999;
    sandbox.world.fires[0].y = GROUND_Y;
    const Item *meat = sandbox_lay(&sandbox, ITEM_MEAT, 150, ARENA_GROUND);
    sandbox_run_until(&sandbox, EVENT_COUNTDOWN, 0);
    assert_false(arena_ledge_is_broken(&sandbox.world, 0));
    assert_false(fire_is_burning(&sandbox.world.fires[0], sandbox.world.tick));
    assert_int_equal(meat->kind, ITEM_NONE);
    assert_int_equal(sandbox.me->meter, 0);
    assert_int_equal(sandbox.me->score, 70 + 500);
    assert_int_equal(sandbox.other->statistics.hits_taken, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_starts_with_three_two_one_and_each_seats_own_hearts),
        cmocka_unit_test(the_last_one_standing_takes_the_round_and_three_take_the_match),
        cmocka_unit_test(falling_together_gives_both_the_round_and_can_draw_the_match),
        cmocka_unit_test(the_rain_thickens_erupts_at_60_seconds_and_both_take_the_round_at_90),
        cmocka_unit_test(leaving_forfeits_at_once),
        cmocka_unit_test(leaving_between_rounds_forfeits_unless_the_match_is_decided),
        cmocka_unit_test(in_a_lobby_cavemen_come_and_go_and_nothing_hurts_however_long_it_lasts),
        cmocka_unit_test(a_new_round_clears_the_arena_and_the_meter_but_keeps_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
