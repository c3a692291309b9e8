/* The course of a Versus match, and the lobby. */
#include "tests/support/check.h"

#include "tests/support/chaos.h"
#include "tests/support/duel.h"
#include "tests/support/scene.h"

static MatchStatus status(const Scene *scene) {
    return versus_mode.status(&scene->world);
}

TEST(a_round_starts_with_three_two_one_and_each_seats_own_hearts) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    MatchSetup setup = duel_setup(1);
    option_set(&setup.options, &hearts_option, 0, 1);
    option_set(&setup.options, &hearts_option, 1, 5);
    scene_restart(&scene, &setup);
    for (int number = 3; number >= 1; number--) {
        scene_run_until(&scene, EVENT_COUNTDOWN, 0);
        assert_int_equal(scene.last[EVENT_COUNTDOWN].value, number);
        assert_int_equal(status(&scene).phase, PHASE_COUNTDOWN);
    }
    assert_int_equal(scene_run_until(&scene, EVENT_GO, 0), TICKS_PER_SECOND);
    assert_int_equal(status(&scene).tick, 180);
    assert_int_equal(scene.counts[EVENT_WARNING], 0);
    assert_int_equal(scene.me->hearts, 1);
    assert_int_equal(scene.other->hearts, 5);
}

TEST(the_last_one_standing_takes_the_round_and_three_take_the_match) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    for (int round = 1; round <= 3; round++) {
        assert_int_equal(scene.world.round, round);
        assert_int_equal(scene.me->hearts, 3);
        scene_place(scene.me, SCENE_OPEN_X, ARENA_GROUND);
        scene_place(scene.other, 8, ARENA_GROUND);
        scene_knock_out(&scene, 1);
        assert_int_equal(status(&scene).phase, PHASE_ROUND_OVER);
        assert_int_equal(scene.last[EVENT_ROUND_OVER].seat, 1);
        assert_int_equal(status(&scene).seats[1].wins, round);
        scene_drop(&scene, ROCK_PEBBLE, 8);
        scene_run(&scene, ROUND_OVER_TICKS - 1, 0);
        assert_int_equal(scene.other->hearts, 3);
        assert_int_equal(arena_posture(&scene.world, 0).pose, POSE_OUT);
        assert_int_equal(arena_posture(&scene.world, 1).pose, POSE_CHEER);
        assert_int_equal(status(&scene).phase, PHASE_ROUND_OVER);
        scene_run(&scene, 1 + COUNTDOWN_TICKS, 0);
    }
    assert_int_equal(status(&scene).phase, PHASE_MATCH_OVER);
    assert_int_equal(status(&scene).winner, 1);
    assert_false(status(&scene).forfeit);
    assert_int_equal(scene.counts[EVENT_MATCH_OVER], 1);
    ArenaWorld before = scene.world;
    scene_run_both(&scene, 5, INPUT_RIGHT, INPUT_ABSENT);
    assert_memory_equal(&scene.world, &before, sizeof before);
}

TEST(falling_together_gives_both_the_round_and_can_draw_the_match) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene.world.rounds_to_win = 1;
    scene_knock_out(&scene, BOTH_SEATS);
    assert_int_equal(scene.last[EVENT_ROUND_OVER].seat, NO_SEAT);
    scene_run_until(&scene, EVENT_MATCH_OVER, 0);
    assert_int_equal(scene.me->wins + scene.other->wins, 2);
    assert_int_equal(status(&scene).winner, NO_SEAT);
}

TEST(the_rain_thickens_erupts_at_60_seconds_and_both_take_the_round_at_90) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene.rain = true;
    scene.me->safe_until = scene.other->safe_until = MATCH_MAX_TICKS;
    int earlier = 0;
    int32_t calmer = -1;
    for (int third = 1; third <= 3; third++) {
        scene.counts[EVENT_WARNING] = 0;
        scene_run(&scene, 30 * TICKS_PER_SECOND - 1, 0);
        assert_true(scene.counts[EVENT_WARNING] > earlier * 5 / 4);
        earlier = scene.counts[EVENT_WARNING];
        assert_true(arena_intensity(&scene.world) > calmer);
        calmer = arena_intensity(&scene.world);
        assert_int_equal(arena_is_erupting(&scene.world), third == 3);
        assert_int_equal(status(&scene).phase, PHASE_PLAYING);
        scene_run(&scene, 1, 0);
        assert_int_equal(scene.counts[EVENT_ERUPTION], third >= 2);
        assert_int_equal(arena_ticks_left(&scene.world), (3 - third) * 30 * TICKS_PER_SECOND);
    }
    assert_int_equal(status(&scene).phase, PHASE_ROUND_OVER);
    assert_true(scene.me->wins == 1 && scene.other->wins == 1);
}

TEST(leaving_forfeits_at_once) {
    const struct {
        Input first, second;
        int winner;
    } cases[] = {{INPUT_ABSENT, 0, 1}, {0, INPUT_ABSENT, 0}, {INPUT_ABSENT, INPUT_ABSENT, NO_SEAT}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Scene scene;
        scene_open(&scene, &versus_mode);
        scene_run_both(&scene, 1, cases[i].first, cases[i].second);
        MatchStatus result = status(&scene);
        assert_int_equal(result.phase, PHASE_MATCH_OVER);
        assert_int_equal(result.tick, COUNTDOWN_TICKS + 1);
        assert_int_equal(result.winner, cases[i].winner);
        assert_true(result.forfeit && result.seats[0].played && result.seats[1].played);
    }
}

TEST(leaving_between_rounds_forfeits_unless_the_match_is_decided) {
    for (int32_t rounds = 1; rounds <= 2; rounds++) {
        Scene scene;
        scene_open(&scene, &versus_mode);
        scene.world.rounds_to_win = rounds;
        scene_knock_out(&scene, 2);
        scene_run_until(&scene, EVENT_MATCH_OVER, INPUT_ABSENT);
        assert_int_equal(status(&scene).winner, rounds == 1 ? 0 : 1);
        assert_int_equal(status(&scene).forfeit, rounds == 2);
    }
}

TEST(in_a_lobby_cavemen_come_and_go_and_nothing_hurts_however_long_it_lasts) {
    for (int m = 0; m < 2; m++) {
        Scene scene;
        scene_open(&scene, m ? &survival_mode : &versus_mode);
        scene_restart(&scene, &(MatchSetup){.lobby = true});
        scene_run_both(&scene, 20, INPUT_RIGHT, INPUT_ABSENT);
        assert_true(scene.me->present && !scene.other->present);
        assert_int_equal(scene.me->vx, RUN_SPEED);
        scene_run_both(&scene, 1, INPUT_ABSENT, 0);
        assert_true(!scene.me->present && scene.other->present);
        scene.world.tick = MATCH_MAX_TICKS / 2 - 3000;
        for (int32_t i = 0; i < 6000; i++) {
            scene_run_both(&scene, 1, chaos_buttons(1, 0, i), chaos_buttons(1, 1, i));
            assert_int_equal(status(&scene).tick, 0);
            assert_int_equal(status(&scene).phase, PHASE_LOBBY);
        }
        assert_int_equal(scene.world.tick, 3000);
        assert_int_equal(scene.counts[EVENT_HIT] + scene.counts[EVENT_WARNING], 0);
        assert_true(scene.counts[EVENT_PICK_UP_STONE] > 0);
    }
}

TEST(a_new_round_clears_the_arena_and_the_meter_but_keeps_the_score) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene.me->score = 70;
    scene.me->meter = METER_FULL;
    scene_knock_out(&scene, 2);
    scene.world.ledge_mend_ticks[0] = scene.world.fires[0].until = 9999;
    scene.world.fires[0].y = GROUND_Y;
    const Item *meat = scene_lay(&scene, ITEM_MEAT, 150, ARENA_GROUND);
    scene_run_until(&scene, EVENT_COUNTDOWN, 0);
    assert_false(arena_ledge_is_broken(&scene.world, 0));
    assert_false(fire_is_burning(&scene.world.fires[0], scene.world.tick));
    assert_int_equal(meat->kind, ITEM_NONE);
    assert_int_equal(scene.me->meter, 0);
    assert_int_equal(scene.me->score, 70 + 500);
    assert_int_equal(scene.other->statistics.hits_taken, 1);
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
