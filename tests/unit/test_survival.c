/* The course of Survival, and the pup's errands. */
#include "tests/support/check.h"

#include "tests/support/duel.h"
#include "tests/support/scene.h"

static MatchStatus status(const Scene *scene) {
    return survival_mode.status(&scene->world);
}

/* Starts a real match that nobody can lose. */
static void start_unhurtable(Scene *scene, bool gentle) {
    scene_open(scene, &survival_mode);
    MatchSetup setup = duel_setup(5);
    option_set(&setup.options, &pace_option, NO_SEAT, gentle);
    scene_restart(scene, &setup);
    scene->me->safe_until = scene->other->safe_until = MATCH_MAX_TICKS;
    scene_run_until(scene, EVENT_WAVE_START, 0);
}

TEST(waves_grow_with_breathers_between_and_outlasting_the_last_wins) {
    Scene scene;
    start_unhurtable(&scene, false);
    int earlier = 0;
    for (int wave = 1; wave <= LAST_WAVE; wave++) {
        assert_int_equal(scene.last[EVENT_WAVE_START].value, wave);
        scene.counts[EVENT_WARNING] = 0;
        assert_int_equal(scene_run_until(&scene, EVENT_WAVE_CLEAR, 0), WAVE_TICKS);
        int rocks = scene.counts[EVENT_WARNING];
        assert_true(rocks > earlier || wave > 20); /* by then the sky is often full */
        earlier = rocks;
        assert_true(arena_is_breather(&scene.world));
        assert_int_equal(arena_ticks_left(&scene.world), BREATHER_TICKS);
        scene_run(&scene, BREATHER_TICKS, 0);
        assert_int_equal(scene.counts[EVENT_WARNING], rocks);
    }
    assert_int_equal(scene_run_until(&scene, EVENT_MATCH_OVER, 0), ROUND_OVER_TICKS);
    assert_true(status(&scene).won);
    assert_int_equal(status(&scene).winner, NO_SEAT);
    assert_true(status(&scene).seats[0].score >= 100 * LAST_WAVE * (LAST_WAVE + 1) / 2);
}

TEST(the_first_waves_bring_in_one_kind_of_rock_each) {
    Scene scene;
    start_unhurtable(&scene, false);
    scene.arena.rock_mix[ROCK_SPLITTER] = scene.arena.rock_mix[ROCK_LAVA_BOMB] = 3;
    for (int wave = 1; wave <= 3; wave++) {
        scene_run_until(&scene, EVENT_WAVE_START, 0);
        assert_int_equal(scene.counts[EVENT_ROCK_SPLIT] > 0, wave >= 2);
        assert_int_equal(scene.counts[EVENT_FIRE] > 0, wave >= 3);
    }
}

TEST(the_gentle_pace_sends_fewer_rocks_and_gives_more_time) {
    int rocks[2];
    int ticks_to_land[2];
    for (int gentle = 0; gentle < 2; gentle++) {
        Scene scene;
        start_unhurtable(&scene, gentle);
        scene_run_until(&scene, EVENT_WARNING, 0);
        const Rock *first = &scene.world.rocks[0];
        ticks_to_land[gentle] =
            arena_rock_landing(&scene.world, &scene.arena, first).tick - scene.world.tick;
        scene_run_until(&scene, EVENT_WAVE_CLEAR, 0);
        rocks[gentle] = scene.counts[EVENT_WARNING];
    }
    assert_true(rocks[1] < rocks[0] * 2 / 3);
    assert_true(ticks_to_land[1] > ticks_to_land[0] * 5 / 4);
}

TEST(standing_by_a_fallen_partner_revives_him) {
    Scene scene;
    scene_open(&scene, &survival_mode);
    scene_knock_out(&scene, 2);
    scene_run(&scene, 200, 0);
    assert_int_equal(status(&scene).phase, PHASE_PLAYING);
    int32_t beside = scene.other->x / SUBPIXELS + 10;
    scene_place(scene.me, beside, ARENA_GROUND);
    scene_run(&scene, REVIVE_TICKS - 5, 0);
    scene_place(scene.me, beside + 30, ARENA_GROUND);
    scene_run(&scene, 10, 0);
    assert_true(caveman_is_out(scene.other));
    scene_place(scene.me, beside, ARENA_GROUND);
    assert_int_equal(scene_run_until(&scene, EVENT_REVIVE, 0), REVIVE_TICKS + 1);
    assert_int_equal(scene.other->hearts, 1);
    assert_true(caveman_is_active(scene.other) && caveman_is_safe(scene.other, scene.world.tick));
    assert_int_equal(scene.me->statistics.revives, 1);
}

TEST(it_is_lost_when_both_are_out) {
    Scene scene;
    scene_open(&scene, &survival_mode);
    scene_knock_out(&scene, BOTH_SEATS);
    scene_run_both(&scene, ROUND_OVER_TICKS, INPUT_ABSENT, INPUT_ABSENT);
    assert_int_equal(status(&scene).phase, PHASE_MATCH_OVER);
    assert_false(status(&scene).won || status(&scene).forfeit);
}

TEST(one_plays_on_alone_and_the_last_to_leave_gives_it_up) {
    Scene scene;
    scene_open(&scene, &survival_mode);
    scene_run_both(&scene, 10, INPUT_RIGHT, INPUT_ABSENT);
    assert_int_equal(status(&scene).phase, PHASE_PLAYING);
    assert_true(status(&scene).seats[1].played);
    scene_run_both(&scene, 1, INPUT_ABSENT, INPUT_ABSENT);
    assert_int_equal(status(&scene).phase, PHASE_MATCH_OVER);
    assert_true(status(&scene).forfeit);
    assert_int_equal(status(&scene).winner, NO_SEAT);
}

TEST(a_whistle_sends_the_pup_for_food_even_on_a_ledge) {
    Scene scene;
    scene_open(&scene, &survival_mode);
    scene.me->hearts = 1;
    scene_lay(&scene, ITEM_STONE, 120, ARENA_GROUND);
    const Item *meat = scene_lay(&scene, ITEM_MEAT, SCENE_LEDGE_X, SCENE_LEDGE_Y);
    scene_run(&scene, 100, 0);
    assert_int_equal(meat->kind, ITEM_MEAT);
    assert_in_range(scene_run_until(&scene, EVENT_EAT_MEAT, INPUT_B), 90, 240);
    assert_int_equal(scene.counts[EVENT_WHISTLE], 1);
    assert_int_equal(scene.counts[EVENT_BARK], 1);
    assert_int_equal(scene.me->hearts, 2);
    assert_int_equal(meat->kind, ITEM_NONE);
    assert_int_equal(scene.world.items[0].kind, ITEM_STONE);
}

TEST(the_pup_follows_and_runs_from_rocks) {
    Scene scene;
    scene_open(&scene, &survival_mode);
    const Pup *pup = &scene.world.pup;
    scene_run(&scene, 40, INPUT_RIGHT);
    scene_run(&scene, 90, 0);
    assert_in_range(abs(pup->x - scene.me->x) / SUBPIXELS, 5, 30);
    int32_t danger = pup->x / SUBPIXELS + 1;
    scene_drop(&scene, ROCK_PEBBLE, danger);
    scene_run_until(&scene, EVENT_ROCK_LAND, 0);
    assert_true(pup->x / SUBPIXELS < danger - 12);
}

TEST(a_partner_cannot_be_revived_from_the_ledge_above) {
    Scene scene;
    scene_open(&scene, &survival_mode);
    scene_knock_out(&scene, 2);
    scene_place(scene.other, SCENE_LEDGE_X, ARENA_GROUND);
    scene_place(scene.me, SCENE_LEDGE_X, SCENE_LEDGE_Y);
    scene_run(&scene, 2 * REVIVE_TICKS, 0);
    assert_true(caveman_is_out(scene.other));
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
