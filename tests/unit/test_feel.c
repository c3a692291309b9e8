/* How a caveman moves. */
#include "tests/support/check.h"

#include "tests/support/scene.h"

/* Holds up for `held` ticks. Returns the height reached, in pixels. */
static int32_t jump_height(int held) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    int32_t top = GROUND_Y;
    for (int tick = 0; scene.counts[EVENT_LAND] == 0; tick++) {
        scene_run(&scene, 1, tick < held ? INPUT_UP : 0);
        top = min_int(top, scene.me->y);
    }
    assert_int_equal(scene.me->y, GROUND_Y);
    return (GROUND_Y - top + SUBPIXELS / 2) / SUBPIXELS;
}

TEST(reaches_100_pixels_a_second_in_four_ticks_and_stops_as_fast) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene_run(&scene, 3, INPUT_LEFT);
    assert_true(-scene.me->vx < RUN_SPEED);
    scene_run(&scene, 1, INPUT_LEFT);
    int32_t from = scene.me->x;
    scene_run(&scene, TICKS_PER_SECOND, INPUT_LEFT);
    assert_int_equal((from - scene.me->x) / SUBPIXELS, 100);
    assert_int_equal(scene.me->facing, -1);
    assert_int_equal(arena_posture(&scene.world, 0).pose, POSE_RUN);
    scene_run(&scene, 4, INPUT_LEFT | INPUT_RIGHT);
    assert_int_equal(scene.me->vx, 0);
    assert_int_equal(arena_posture(&scene.world, 0).pose, POSE_IDLE);
}

TEST(walls_stop_him) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene_run_both(&scene, 200, INPUT_RIGHT, INPUT_LEFT);
    assert_int_equal(scene.me->x, 312 * SUBPIXELS);
    assert_int_equal(scene.other->x, 8 * SUBPIXELS);
    assert_int_equal(scene.me->vx, 0);
}

TEST(a_held_jump_rises_44_pixels_and_any_tap_half_that) {
    assert_in_range(jump_height(60), 43, 45);
    for (int held = 1; held <= 5; held++) {
        assert_in_range(jump_height(held), 21, 23);
    }
    assert_in_range(jump_height(10), 28, 38);
}

TEST(a_held_jump_hangs_at_the_top_and_does_not_repeat) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    int hanging = 0;
    for (int tick = 0; tick < 120; tick++) {
        scene_run(&scene, 1, INPUT_UP);
        hanging += scene.me->footing == FOOTING_JUMPING && abs(scene.me->vy) < SUBPIXELS / 2;
    }
    assert_in_range(hanging, 9, 12); /* plain gravity would give 5 */
    assert_int_equal(scene.counts[EVENT_JUMP], 1);
}

static bool jumps_after_leaving_ledge(int ticks) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene_place(scene.me, 95, SCENE_LEDGE_Y);
    while (scene.me->footing == FOOTING_STANDING) {
        scene_run(&scene, 1, INPUT_RIGHT);
    }
    scene_run(&scene, ticks - 1, INPUT_RIGHT);
    scene_run(&scene, 1, INPUT_UP);
    return scene.counts[EVENT_JUMP] == 1;
}

TEST(a_jump_works_5_ticks_after_leaving_a_ledge) {
    assert_true(jumps_after_leaving_ledge(5));
    assert_false(jumps_after_leaving_ledge(6));
}

static bool jumps_when_pressed_before_landing(int early) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene_run(&scene, 1, INPUT_UP);
    int flight = scene_run_until(&scene, EVENT_LAND, 0);
    scene_run(&scene, 1, INPUT_UP);
    scene_run(&scene, flight - early - 1, 0);
    scene_run(&scene, 1, INPUT_UP);
    scene_run(&scene, 90, 0);
    return scene.counts[EVENT_JUMP] == 3;
}

TEST(a_jump_works_when_pressed_6_ticks_before_landing) {
    assert_true(jumps_when_pressed_before_landing(1));
    assert_true(jumps_when_pressed_before_landing(6));
    assert_false(jumps_when_pressed_before_landing(7));
}

TEST(ledges_are_one_way_and_down_drops_through) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene_place(scene.me, SCENE_LEDGE_X, ARENA_GROUND);
    scene_run(&scene, 60, INPUT_UP);
    assert_int_equal(scene.me->y, SCENE_LEDGE_Y * SUBPIXELS);
    scene_run(&scene, 1, INPUT_DOWN);
    assert_int_equal(arena_posture(&scene.world, 0).pose, POSE_FALL);
    scene_run(&scene, 1, INPUT_UP);
    scene_run_until(&scene, EVENT_LAND, 0);
    assert_int_equal(scene.me->y, GROUND_Y);
    assert_int_equal(scene.counts[EVENT_JUMP], 1);
}

TEST(tar_slows_him) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene_place(scene.me, SCENE_TAR_X, ARENA_GROUND);
    scene_run(&scene, 10, INPUT_RIGHT);
    assert_in_range(scene.me->vx, RUN_SPEED / 3, RUN_SPEED / 2);
}

TEST(ice_is_slippery_but_snow_is_not) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene.arena.grip = 20;
    scene_run(&scene, 4, INPUT_RIGHT);
    assert_in_range(scene.me->vx, 1, RUN_SPEED / 4);
    scene_run(&scene, 20, INPUT_RIGHT);
    scene_run(&scene, 8, 0);
    assert_true(scene.me->vx > RUN_SPEED / 2);
    scene_place(scene.me, SCENE_SOFT_X, ARENA_GROUND);
    scene_run(&scene, 4, INPUT_RIGHT);
    assert_int_equal(scene.me->vx, RUN_SPEED);
}

TEST(cavemen_pass_through_each_other) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene_place(scene.other, SCENE_OPEN_X + 20, ARENA_GROUND);
    scene_run(&scene, 30, INPUT_RIGHT);
    assert_true(scene.me->x > scene.other->x + BODY_WIDTH);
    assert_int_equal(scene.other->x, (SCENE_OPEN_X + 20) * SUBPIXELS);
}

TEST(landing_on_a_head_bounces_high_and_does_no_harm) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene_place(scene.other, SCENE_OPEN_X + 6, ARENA_GROUND);
    Caveman before = *scene.other;
    scene_run_until(&scene, EVENT_HEAD_BOUNCE, INPUT_UP);
    assert_int_equal(scene.last[EVENT_HEAD_BOUNCE].seat, 0);
    scene_run(&scene, 26, 0);
    assert_in_range((GROUND_Y - scene.me->y) / SUBPIXELS, 75, 100);
    assert_memory_equal(scene.other, &before, sizeof before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reaches_100_pixels_a_second_in_four_ticks_and_stops_as_fast),
        cmocka_unit_test(walls_stop_him),
        cmocka_unit_test(a_held_jump_rises_44_pixels_and_any_tap_half_that),
        cmocka_unit_test(a_held_jump_hangs_at_the_top_and_does_not_repeat),
        cmocka_unit_test(a_jump_works_5_ticks_after_leaving_a_ledge),
        cmocka_unit_test(a_jump_works_when_pressed_6_ticks_before_landing),
        cmocka_unit_test(ledges_are_one_way_and_down_drops_through),
        cmocka_unit_test(tar_slows_him),
        cmocka_unit_test(ice_is_slippery_but_snow_is_not),
        cmocka_unit_test(cavemen_pass_through_each_other),
        cmocka_unit_test(landing_on_a_head_bounces_high_and_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
