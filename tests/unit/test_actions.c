/* What a caveman can do: throw, pick up, dig, call and taunt. */
#include "tests/support/check.h"

#include "tests/support/scene.h"

static Pose pose(const Scene *scene, int seat) {
    return arena_posture(&scene->world, seat).pose;
}

TEST(a_stone_leaves_after_12_ticks_upward_from_a_standstill_and_forward_from_a_run) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene.me->stones = 2;
    scene_run(&scene, 1, INPUT_A);
    assert_int_equal(pose(&scene, 0), POSE_THROW_UP);
    assert_int_equal(scene_run_until(&scene, EVENT_THROW, 0), 12);
    const Motion *stone = &scene.world.stones[0].motion;
    assert_true(stone->vx == 0 && stone->vy < 0);
    scene_run(&scene, 130, 0);
    assert_int_equal(scene.world.stones[0].thrower, 0);

    scene_run_until(&scene, EVENT_THROW, INPUT_A | INPUT_LEFT);
    assert_true(stone->vx < -2 * RUN_SPEED);
    assert_int_equal(scene.me->stones, 0);
    scene_run(&scene, 30, 0);
    scene_run(&scene, 1, INPUT_A);
    assert_int_equal(pose(&scene, 0), POSE_IDLE);
    assert_int_equal(scene.me->statistics.stones_thrown, 2);
}

TEST(three_stones_can_be_in_the_air_at_once) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene.me->stones = 3;
    for (int i = 0; i < 3; i++) {
        scene_run(&scene, 1, INPUT_A);
        scene_run(&scene, THROW_TICKS, 0);
    }
    assert_int_equal(scene.counts[EVENT_THROW], 3);
}

TEST(a_stone_shatters_a_pebble_but_not_a_splitter) {
    for (RockKind kind = ROCK_PEBBLE; kind <= ROCK_SPLITTER; kind += 2) {
        Scene scene;
        scene_open(&scene, &versus_mode);
        scene_drop(&scene, kind, SCENE_OPEN_X);
        scene_run(&scene, 70, INPUT_A);
        assert_int_equal(scene.counts[EVENT_ROCK_SHATTER], kind == ROCK_PEBBLE);
        assert_int_equal(scene.me->hearts, kind == ROCK_PEBBLE ? 3 : 2);
    }
}

static void throw_at_other(Scene *scene) {
    scene->me->stones = 1;
    scene_place(scene->me, SCENE_OPEN_X, ARENA_GROUND);
    scene_place(scene->other, SCENE_OPEN_X + 60, ARENA_GROUND);
    scene_run(scene, 1, INPUT_A | INPUT_RIGHT);
}

TEST(a_stone_dazes_the_rival_for_24_ticks_and_then_he_is_immune_for_120) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    throw_at_other(&scene);
    assert_true(scene_run_until(&scene, EVENT_DAZE, 0) > WIND_UP_TICKS);
    assert_int_equal(pose(&scene, 1), POSE_DAZED);
    scene_run_both(&scene, 23, 0, INPUT_LEFT);
    assert_int_equal(scene.other->vx, 0);
    scene_run_both(&scene, 1, 0, INPUT_LEFT);
    assert_true(scene.other->vx < 0);
    assert_int_equal(scene.other->daze_immune_until - scene.world.tick, 120);
    throw_at_other(&scene);
    scene_run(&scene, 110, 0);
    assert_int_equal(scene.counts[EVENT_DAZE], 1);
    throw_at_other(&scene);
    scene_run(&scene, 40, 0);
    assert_int_equal(scene.me->statistics.dazes, 2);
    assert_int_equal(scene.other->hearts, 3);
}

TEST(a_stone_does_not_daze_a_partner) {
    Scene scene;
    scene_open(&scene, &survival_mode);
    throw_at_other(&scene);
    scene_run(&scene, 60, 0);
    assert_int_equal(scene.counts[EVENT_THROW], 1);
    assert_int_equal(scene.counts[EVENT_DAZE], 0);
}

TEST(a_downed_bird_drops_meat_that_heals_one_heart) {
    for (int32_t hearts = 1; hearts <= 3; hearts += 2) {
        Scene scene;
        scene_open(&scene, &versus_mode);
        scene.me->hearts = hearts;
        scene.world.bird =
            (Bird){.flying = true,
                   .motion = {scene.world.tick, 178 * SUBPIXELS, 44, 70 * SUBPIXELS, 0, 0}};
        scene_run_until(&scene, EVENT_BIRD_HIT, INPUT_A);
        assert_false(scene.world.bird.flying);
        assert_true(scene_run_until(&scene, EVENT_EAT_MEAT, 0) > 30);
        assert_int_equal(scene.me->hearts, hearts == 1 ? 2 : 3);
        assert_int_equal(scene.me->statistics.birds, 1);
    }
}

TEST(he_carries_three_stones_and_what_is_left_lying_goes_in_time) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene_lay(&scene, ITEM_STONE, SCENE_OPEN_X, ARENA_GROUND);
    scene_lay(&scene, ITEM_STONE, SCENE_OPEN_X, ARENA_GROUND);
    const Item *spare = scene_lay(&scene, ITEM_STONE, SCENE_OPEN_X, ARENA_GROUND);
    scene_run(&scene, ITEM_TICKS - 1, 0);
    assert_int_equal(scene.me->stones, 3);
    assert_int_equal(spare->kind, ITEM_STONE);
    scene_run(&scene, 1, 0);
    assert_int_equal(spare->kind, ITEM_NONE);
}

TEST(fruit_reached_together_feeds_both_and_fills_the_meter) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene_place(scene.other, SCENE_OPEN_X + 8, ARENA_GROUND);
    int fruit = 0;
    while (scene.counts[EVENT_METER_FULL] == 0) {
        assert_in_range(++fruit, 1, 5);
        scene_lay(&scene, ITEM_FRUIT, SCENE_OPEN_X + 4, ARENA_GROUND);
        scene_run(&scene, 1, 0);
    }
    assert_true(fruit >= 3);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        assert_int_equal(scene.world.cavemen[seat].score, 100 * fruit);
        assert_int_equal(scene.world.cavemen[seat].meter, METER_FULL);
    }
}

TEST(a_full_meter_calls_an_announced_boulder_through_the_rivals_roof) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene_place(scene.other, SCENE_LEDGE_X, ARENA_GROUND);
    scene.me->meter = METER_FULL - 1;
    scene_run(&scene, 1, INPUT_B);
    scene_run(&scene, 1, 0);
    assert_int_equal(scene.counts[EVENT_CALL], 0);
    scene.me->meter = METER_FULL;
    scene_run(&scene, 1, INPUT_B);
    assert_int_equal(scene.me->meter, 0);
    assert_int_equal(pose(&scene, 0), POSE_CALL);
    assert_int_equal(scene.last[EVENT_WARNING].x, SCENE_LEDGE_X);
    assert_true(scene_run_until(&scene, EVENT_HIT, 0) > TICKS_PER_SECOND);
    assert_int_equal(scene.last[EVENT_HIT].seat, 1);
    assert_true(arena_ledge_is_broken(&scene.world, 0));
}

static void dig_in(Scene *scene) {
    scene_open(scene, &versus_mode);
    scene_place(scene->me, SCENE_SOFT_X, ARENA_GROUND);
    scene_run(scene, 1, INPUT_DOWN);
    assert_int_equal(pose(scene, 0), POSE_DIG);
    scene_run(scene, DIG_IN_TICKS, 0);
    assert_int_equal(pose(scene, 0), POSE_HIDDEN);
}

TEST(a_hole_lasts_two_seconds_and_then_there_is_a_wait) {
    Scene scene;
    dig_in(&scene);
    assert_int_equal(scene_run_until(&scene, EVENT_SURFACE, INPUT_DOWN), 120);
    assert_int_equal(scene_run_until(&scene, EVENT_DIG, INPUT_DOWN), DIG_COOLDOWN_TICKS);
    assert_int_equal(scene_run_until(&scene, EVENT_SURFACE, INPUT_LEFT), 1);
}

TEST(hard_ground_cannot_be_dug) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene_run(&scene, 30, INPUT_DOWN);
    assert_int_equal(scene.counts[EVENT_DIG], 0);
}

TEST(a_hole_hides_from_all_but_a_falling_boulder) {
    Scene scene;
    dig_in(&scene);
    scene_drop(&scene, ROCK_PEBBLE, SCENE_SOFT_X);
    scene_drop(&scene, ROCK_SPLITTER, SCENE_SOFT_X);
    scene_drop(&scene, ROCK_LAVA_BOMB, SCENE_SOFT_X);
    scene_drop(&scene, ROCK_BOULDER, SCENE_SOFT_X - 25); /* rolls over him */
    scene_run(&scene, HIDDEN_TICKS - 1, 0);
    assert_int_equal(scene.me->hearts, 3);
    assert_int_equal(scene.me->score, 0);

    dig_in(&scene);
    scene_drop(&scene, ROCK_BOULDER, SCENE_SOFT_X);
    assert_true(scene_run_until(&scene, EVENT_HIT, 0) < HIDDEN_TICKS);
    assert_true(scene.me->dig_ready_tick > scene.world.tick);
}

TEST(a_taunt_never_holds_him_up) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene.world.duel = false;
    scene_run(&scene, 5, INPUT_C);
    assert_int_equal(scene.counts[EVENT_TAUNT], 1);
    assert_int_equal(pose(&scene, 0), POSE_TAUNT);
    scene_run(&scene, 1, INPUT_LEFT);
    assert_int_equal(pose(&scene, 0), POSE_RUN);
    assert_int_equal(scene.me->vx, -RUN_ACCELERATION);
}

TEST(running_over_soft_ground_with_down_held_does_not_dig) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene_run(&scene, 60, INPUT_LEFT | INPUT_DOWN);
    assert_true(scene.me->x < 120 * SUBPIXELS);
    assert_int_equal(scene.counts[EVENT_DIG], 0);
}

TEST(one_in_a_hole_cannot_be_dazed_or_bounced_on_and_picks_nothing_up) {
    Scene scene;
    dig_in(&scene);
    scene_lay(&scene, ITEM_FRUIT, SCENE_SOFT_X - 8, ARENA_GROUND);
    Vector skimming = {120 * SUBPIXELS, GROUND_Y - 2 * SUBPIXELS};
    scene.world.stones[1] =
        (Stone){2, motion_start(scene.world.tick, skimming, (Vector){200, 0}, 0)};
    scene_place(scene.other, SCENE_SOFT_X + 6, ARENA_GROUND);
    scene_run_both(&scene, 60, 0, INPUT_UP);
    assert_int_equal(scene.counts[EVENT_LAND], 1);
    assert_int_equal(scene.counts[EVENT_DAZE] + scene.counts[EVENT_HEAD_BOUNCE], 0);
    assert_int_equal(scene.counts[EVENT_EAT_FRUIT], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_stone_leaves_after_12_ticks_upward_from_a_standstill_and_forward_from_a_run),
        cmocka_unit_test(three_stones_can_be_in_the_air_at_once),
        cmocka_unit_test(a_stone_shatters_a_pebble_but_not_a_splitter),
        cmocka_unit_test(a_stone_dazes_the_rival_for_24_ticks_and_then_he_is_immune_for_120),
        cmocka_unit_test(a_stone_does_not_daze_a_partner),
        cmocka_unit_test(a_downed_bird_drops_meat_that_heals_one_heart),
        cmocka_unit_test(he_carries_three_stones_and_what_is_left_lying_goes_in_time),
        cmocka_unit_test(fruit_reached_together_feeds_both_and_fills_the_meter),
        cmocka_unit_test(a_full_meter_calls_an_announced_boulder_through_the_rivals_roof),
        cmocka_unit_test(a_hole_lasts_two_seconds_and_then_there_is_a_wait),
        cmocka_unit_test(hard_ground_cannot_be_dug),
        cmocka_unit_test(a_hole_hides_from_all_but_a_falling_boulder),
        cmocka_unit_test(a_taunt_never_holds_him_up),
        cmocka_unit_test(running_over_soft_ground_with_down_held_does_not_dig),
        cmocka_unit_test(one_in_a_hole_cannot_be_dazed_or_bounced_on_and_picks_nothing_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
