/* What a caveman can do: throw, pick up, dig, call and taunt. */
#include "tests/support/check.h"

#include "tests/support/sandbox.h"

TEST(a_stone_leaves_after_12_ticks_upward_from_a_standstill_and_forward_from_a_run) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox.me->stones = 2;
    sandbox_run(&sandbox, 1, INPUT_A);
    assert_int_equal(sandbox_pose(&sandbox, 0), POSE_THROW_UP);
    assert_int_equal(sandbox_run_until(&sandbox, EVENT_THROW, 0), 12);
    const Motion *stone = &sandbox.world.stones[0].motion;
    assert_true(stone->vx == 0 && stone->vy < 0);
    sandbox_run(&sandbox, 130, 0);
    assert_int_equal(sandbox.world.stones[0].thrower, 0);

    sandbox_run_until(&sandbox, EVENT_THROW, INPUT_A | INPUT_LEFT);
    assert_true(stone->vx < -2 * RUN_SPEED);
    assert_int_equal(sandbox.me->stones, 0);
    sandbox_run(&sandbox, 30, 0);
    sandbox_run(&sandbox, 1, INPUT_A);
    assert_int_equal(sandbox_pose(&sandbox, 0), POSE_IDLE);
    assert_int_equal(sandbox.me->statistics.stones_thrown, 2);
}

TEST(three_stones_can_be_in_the_air_at_once) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox.me->stones = 3;
    for (int i = 0; i < 3; i++) {
        sandbox_run(&sandbox, 1, INPUT_A);
        sandbox_run(&sandbox, THROW_TICKS, 0);
    }
    assert_int_equal(sandbox.counts[EVENT_THROW], 3);
}

TEST(a_stone_shatters_a_pebble_but_not_a_splitter) {
    for (RockKind kind = ROCK_PEBBLE; kind <= ROCK_SPLITTER; kind += 2) {
        Sandbox sandbox;
        sandbox_open(&sandbox, &versus_mode);
        sandbox_drop(&sandbox, kind, SANDBOX_OPEN_X);
        sandbox_run(&sandbox, 70, INPUT_A);
        assert_int_equal(sandbox.counts[EVENT_ROCK_SHATTER], kind == ROCK_PEBBLE);
        assert_int_equal(sandbox.me->hearts, kind == ROCK_PEBBLE ? 3 : 2);
    }
}

static void throw_at_other(Sandbox *sandbox) {
    sandbox->me->stones = 1;
    sandbox_place(sandbox->me, SANDBOX_OPEN_X, ARENA_GROUND);
    sandbox_place(sandbox->other, SANDBOX_OPEN_X + 60, ARENA_GROUND);
    sandbox_run(sandbox, 1, INPUT_A | INPUT_RIGHT);
}

TEST(a_stone_dazes_the_rival_for_24_ticks_and_then_he_is_immune_for_120) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    throw_at_other(&sandbox);
    assert_true(sandbox_run_until(&sandbox, EVENT_DAZE, 0) > WIND_UP_TICKS);
    assert_int_equal(sandbox_pose(&sandbox, 1), POSE_DAZED);
    sandbox_run_both(&sandbox, 23, 0, INPUT_LEFT);
    assert_int_equal(sandbox.other->vx, 0);
    sandbox_run_both(&sandbox, 1, 0, INPUT_LEFT);
    assert_true(sandbox.other->vx < 0);
    assert_int_equal(sandbox.other->daze_immune_until - sandbox.world.tick, 120);
    throw_at_other(&sandbox);
    sandbox_run(&sandbox, 110, 0);
    assert_int_equal(sandbox.counts[EVENT_DAZE], 1);
    throw_at_other(&sandbox);
    sandbox_run(&sandbox, 40, 0);
    assert_int_equal(sandbox.me->statistics.dazes, 2);
    assert_int_equal(sandbox.other->hearts, 3);
}

TEST(a_stone_does_not_daze_a_partner) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &survival_mode);
    throw_at_other(&sandbox);
    sandbox_run(&sandbox, 60, 0);
    assert_int_equal(sandbox.counts[EVENT_THROW], 1);
    assert_int_equal(sandbox.counts[EVENT_DAZE], 0);
}

TEST(a_downed_bird_drops_meat_that_heals_one_heart) {
    for (int32_t hearts = 1; hearts <= 3; hearts += 2) {
        Sandbox sandbox;
        sandbox_open(&sandbox, &versus_mode);
        sandbox.me->hearts = hearts;
        sandbox.world.bird =
            (Bird){.flying = true,
                   .motion = {sandbox.world.tick, 178 * SUBPIXELS, 44, 70 * SUBPIXELS, 0, 0}};
        sandbox_run_until(&sandbox, EVENT_BIRD_HIT, INPUT_A);
        assert_false(sandbox.world.bird.flying);
        assert_true(sandbox_run_until(&sandbox, EVENT_EAT_MEAT, 0) > 30);
        assert_int_equal(sandbox.me->hearts, hearts == 1 ? 2 : 3);
        assert_int_equal(sandbox.me->statistics.birds, 1);
    }
}

TEST(he_carries_three_stones_and_what_is_left_lying_goes_in_time) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_lay(&sandbox, ITEM_STONE, SANDBOX_OPEN_X, ARENA_GROUND);
    sandbox_lay(&sandbox, ITEM_STONE, SANDBOX_OPEN_X, ARENA_GROUND);
    const Item *spare = sandbox_lay(&sandbox, ITEM_STONE, SANDBOX_OPEN_X, ARENA_GROUND);
    sandbox_run(&sandbox, ITEM_TICKS - 1, 0);
    assert_int_equal(sandbox.me->stones, 3);
    assert_int_equal(spare->kind, ITEM_STONE);
    sandbox_run(&sandbox, 1, 0);
    assert_int_equal(spare->kind, ITEM_NONE);
}

TEST(fruit_reached_together_feeds_both_and_fills_the_meter) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_place(sandbox.other, SANDBOX_OPEN_X + 8, ARENA_GROUND);
    int fruit = 0;
    while (sandbox.counts[EVENT_METER_FULL] == 0) {
        assert_in_range(++fruit, 1, 5);
        sandbox_lay(&sandbox, ITEM_FRUIT, SANDBOX_OPEN_X + 4, ARENA_GROUND);
        sandbox_run(&sandbox, 1, 0);
    }
    assert_true(fruit >= 3);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        assert_int_equal(sandbox.world.cavemen[seat].score, 100 * fruit);
        assert_int_equal(sandbox.world.cavemen[seat].meter, METER_FULL);
    }
}

TEST(a_full_meter_calls_an_announced_boulder_through_the_rivals_roof) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_place(sandbox.other, SANDBOX_LEDGE_X, ARENA_GROUND);
    sandbox.me->meter = METER_FULL - 1;
    sandbox_run(&sandbox, 1, INPUT_B);
    sandbox_run(&sandbox, 1, 0);
    assert_int_equal(sandbox.counts[EVENT_CALL], 0);
    sandbox.me->meter = METER_FULL;
    sandbox_run(&sandbox, 1, INPUT_B);
    assert_int_equal(sandbox.me->meter, 0);
    assert_int_equal(sandbox_pose(&sandbox, 0), POSE_CALL);
    assert_int_equal(sandbox.last[EVENT_WARNING].x, SANDBOX_LEDGE_X);
    assert_true(sandbox_run_until(&sandbox, EVENT_HIT, 0) > TICKS_PER_SECOND);
    assert_int_equal(sandbox.last[EVENT_HIT].seat, 1);
    assert_true(arena_ledge_is_broken(&sandbox.world, 0));
}

static void dig_in(Sandbox *sandbox) {
    sandbox_open(sandbox, &versus_mode);
    sandbox_place(sandbox->me, SANDBOX_SOFT_X, ARENA_GROUND);
    sandbox_run(sandbox, 1, INPUT_DOWN);
    assert_int_equal(sandbox_pose(sandbox, 0), POSE_DIG);
    sandbox_run(sandbox, DIG_IN_TICKS, 0);
    assert_int_equal(sandbox_pose(sandbox, 0), POSE_HIDDEN);
}

TEST(a_hole_lasts_two_seconds_and_then_there_is_a_wait) {
    Sandbox sandbox;
    dig_in(&sandbox);
    assert_int_equal(sandbox_run_until(&sandbox, EVENT_SURFACE, INPUT_DOWN), 120);
    assert_int_equal(sandbox_run_until(&sandbox, EVENT_DIG, INPUT_DOWN), DIG_COOLDOWN_TICKS);
    assert_int_equal(sandbox_run_until(&sandbox, EVENT_SURFACE, INPUT_LEFT), 1);
}

TEST(hard_ground_cannot_be_dug) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_run(&sandbox, 30, INPUT_DOWN);
    assert_int_equal(sandbox.counts[EVENT_DIG], 0);
}

TEST(a_hole_hides_from_all_but_a_falling_boulder) {
    Sandbox sandbox;
    dig_in(&sandbox);
    sandbox_drop(&sandbox, ROCK_PEBBLE, SANDBOX_SOFT_X);
    sandbox_drop(&sandbox, ROCK_SPLITTER, SANDBOX_SOFT_X);
    sandbox_drop(&sandbox, ROCK_LAVA_BOMB, SANDBOX_SOFT_X);
    sandbox_drop(&sandbox, ROCK_BOULDER, SANDBOX_SOFT_X - 25); /* rolls over him */
    sandbox_run(&sandbox, HIDDEN_TICKS - 1, 0);
    assert_int_equal(sandbox.me->hearts, 3);
    assert_int_equal(sandbox.me->score, 0);

    dig_in(&sandbox);
    sandbox_drop(&sandbox, ROCK_BOULDER, SANDBOX_SOFT_X);
    assert_true(sandbox_run_until(&sandbox, EVENT_HIT, 0) < HIDDEN_TICKS);
    assert_true(sandbox.me->dig_ready_tick > sandbox.world.tick);
}

TEST(a_taunt_never_holds_him_up) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox.world.duel = false;
    sandbox_run(&sandbox, 5, INPUT_C);
    assert_int_equal(sandbox.counts[EVENT_TAUNT], 1);
    assert_int_equal(sandbox_pose(&sandbox, 0), POSE_TAUNT);
    sandbox_run(&sandbox, 1, INPUT_LEFT);
    assert_int_equal(sandbox_pose(&sandbox, 0), POSE_RUN);
    assert_int_equal(sandbox.me->vx, -RUN_ACCELERATION);
}

TEST(running_over_soft_ground_with_down_held_does_not_dig) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_run(&sandbox, 60, INPUT_LEFT | INPUT_DOWN);
    assert_true(sandbox.me->x < 120 * SUBPIXELS);
    assert_int_equal(sandbox.counts[EVENT_DIG], 0);
}

TEST(one_in_a_hole_cannot_be_dazed_or_bounced_on_and_picks_nothing_up) {
    Sandbox sandbox;
    dig_in(&sandbox);
    sandbox_lay(&sandbox, ITEM_FRUIT, SANDBOX_SOFT_X - 8, ARENA_GROUND);
    Vector skimming = {120 * SUBPIXELS, GROUND_Y - 2 * SUBPIXELS};
    sandbox.world.stones[1] =
        (Stone){2, motion_start(sandbox.world.tick, skimming, (Vector){200, 0}, 0)};
    sandbox_place(sandbox.other, SANDBOX_SOFT_X + 6, ARENA_GROUND);
    sandbox_run_both(&sandbox, 60, 0, INPUT_UP);
    assert_int_equal(sandbox.counts[EVENT_LAND], 1);
    assert_int_equal(sandbox.counts[EVENT_DAZE] + sandbox.counts[EVENT_HEAD_BOUNCE], 0);
    assert_int_equal(sandbox.counts[EVENT_EAT_FRUIT], 0);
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
