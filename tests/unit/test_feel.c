/* How a caveman moves. */
#include "tests/support/check.h"

#include "tests/support/sandbox.h"

/* Holds up for `held` ticks. Returns the height reached, in pixels. */
static int32_t jump_height(int held) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    int32_t top = GROUND_Y;
    for (int tick = 0; sandbox.counts[EVENT_LAND] == 0; tick++) {
        sandbox_run(&sandbox, 1, tick < held ? INPUT_UP : 0);
        top = min_int(top, sandbox.me->y);
    }
    assert_int_equal(sandbox.me->y, GROUND_Y);
    return (GROUND_Y - top + SUBPIXELS / 2) / SUBPIXELS;
}

TEST(reaches_100_pixels_a_second_in_four_ticks_and_stops_as_fast) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_run(&sandbox, 3, INPUT_LEFT);
    assert_true(-sandbox.me->vx < RUN_SPEED);
    sandbox_run(&sandbox, 1, INPUT_LEFT);
    int32_t from = sandbox.me->x;
    sandbox_run(&sandbox, TICKS_PER_SECOND, INPUT_LEFT);
    assert_int_equal((from - sandbox.me->x) / SUBPIXELS, 100);
    assert_int_equal(sandbox.me->facing, -1);
    assert_int_equal(sandbox_pose(&sandbox, 0), POSE_RUN);
    sandbox_run(&sandbox, 4, INPUT_LEFT | INPUT_RIGHT);
    assert_int_equal(sandbox.me->vx, 0);
    assert_int_equal(sandbox_pose(&sandbox, 0), POSE_IDLE);
}

TEST(walls_stop_him) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_run_both(&sandbox, 200, INPUT_RIGHT, INPUT_LEFT);
    assert_int_equal(sandbox.me->x, 312 * SUBPIXELS);
    assert_int_equal(sandbox.other->x, 8 * SUBPIXELS);
    assert_int_equal(sandbox.me->vx, 0);
}

TEST(a_held_jump_rises_44_pixels_and_any_tap_half_that) {
    assert_in_range(jump_height(60), 43, 45);
    for (int held = 1; held <= 5; held++) {
        assert_in_range(jump_height(held), 21, 23);
    }
    assert_in_range(jump_height(10), 28, 38);
}

TEST(a_held_jump_hangs_at_the_top_and_does_not_repeat) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    int hanging = 0;
    for (int tick = 0; tick < 120; tick++) {
        sandbox_run(&sandbox, 1, INPUT_UP);
        hanging += sandbox.me->footing == FOOTING_JUMPING && abs(sandbox.me->vy) < SUBPIXELS / 2;
    }
    assert_in_range(hanging, 9, 12); /* plain gravity would give 5 */
    assert_int_equal(sandbox.counts[EVENT_JUMP], 1);
}

static bool jumps_after_leaving_ledge(int ticks) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_place(sandbox.me, 95, SANDBOX_LEDGE_Y);
    while (sandbox.me->footing == FOOTING_STANDING) {
        sandbox_run(&sandbox, 1, INPUT_RIGHT);
    }
    sandbox_run(&sandbox, ticks - 1, INPUT_RIGHT);
    sandbox_run(&sandbox, 1, INPUT_UP);
    return sandbox.counts[EVENT_JUMP] == 1;
}

TEST(a_jump_works_5_ticks_after_leaving_a_ledge) {
    assert_true(jumps_after_leaving_ledge(5));
    assert_false(jumps_after_leaving_ledge(6));
}

static bool jumps_when_pressed_before_landing(int early) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_run(&sandbox, 1, INPUT_UP);
    int flight = sandbox_run_until(&sandbox, EVENT_LAND, 0);
    sandbox_run(&sandbox, 1, INPUT_UP);
    sandbox_run(&sandbox, flight - early - 1, 0);
    sandbox_run(&sandbox, 1, INPUT_UP);
    sandbox_run(&sandbox, 90, 0);
    return sandbox.counts[EVENT_JUMP] == 3;
}

TEST(a_jump_works_when_pressed_6_ticks_before_landing) {
    assert_true(jumps_when_pressed_before_landing(1));
    assert_true(jumps_when_pressed_before_landing(6));
    assert_false(jumps_when_pressed_before_landing(7));
}

TEST(ledges_are_one_way_and_down_drops_through) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_place(sandbox.me, SANDBOX_LEDGE_X, ARENA_GROUND);
    sandbox_run(&sandbox, 60, INPUT_UP);
    assert_int_equal(sandbox.me->y, SANDBOX_LEDGE_Y * SUBPIXELS);
    sandbox_run(&sandbox, 1, INPUT_DOWN);
    assert_int_equal(sandbox_pose(&sandbox, 0), POSE_FALL);
    sandbox_run(&sandbox, 1, INPUT_UP);
    sandbox_run_until(&sandbox, EVENT_LAND, 0);
    assert_int_equal(sandbox.me->y, GROUND_Y);
    assert_int_equal(sandbox.counts[EVENT_JUMP], 1);
}

TEST(tar_slows_him) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_place(sandbox.me, SANDBOX_TAR_X, ARENA_GROUND);
    sandbox_run(&sandbox, 10, INPUT_RIGHT);
    assert_in_range(sandbox.me->vx, RUN_SPEED / 3, RUN_SPEED / 2);
}

TEST(ice_is_slippery_but_snow_is_not) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox.arena.grip = 20;
    sandbox_run(&sandbox, 4, INPUT_RIGHT);
    assert_in_range(sandbox.me->vx, 1, RUN_SPEED / 4);
    sandbox_run(&sandbox, 20, INPUT_RIGHT);
    sandbox_run(&sandbox, 8, 0);
    assert_true(sandbox.me->vx > RUN_SPEED / 2);
    sandbox_place(sandbox.me, SANDBOX_SOFT_X, ARENA_GROUND);
    sandbox_run(&sandbox, 4, INPUT_RIGHT);
    assert_int_equal(sandbox.me->vx, RUN_SPEED);
}

TEST(cavemen_pass_through_each_other) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_place(sandbox.other, SANDBOX_OPEN_X + 20, ARENA_GROUND);
    sandbox_run(&sandbox, 30, INPUT_RIGHT);
    assert_true(sandbox.me->x > sandbox.other->x + BODY_WIDTH);
    assert_int_equal(sandbox.other->x, (SANDBOX_OPEN_X + 20) * SUBPIXELS);
}

TEST(landing_on_a_head_bounces_high_and_does_no_harm) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_place(sandbox.other, SANDBOX_OPEN_X + 6, ARENA_GROUND);
    Caveman before = *sandbox.other;
    sandbox_run_until(&sandbox, EVENT_HEAD_BOUNCE, INPUT_UP);
    assert_int_equal(sandbox.last[EVENT_HEAD_BOUNCE].seat, 0);
    sandbox_run(&sandbox, 26, 0);
    assert_in_range((GROUND_Y - sandbox.me->y) / SUBPIXELS, 75, 100);
    assert_memory_equal(sandbox.other, &before, sizeof before);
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
