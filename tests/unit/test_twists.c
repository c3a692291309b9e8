/* The twists, and the wind, drifting ledges and geysers of levels. */
#include "tests/support/check.h"

#include "tests/support/duel.h"
#include "tests/support/sandbox.h"

/* In pixels. */
static int32_t highest_within(Sandbox *sandbox, int ticks, Input input) {
    int32_t top = GROUND_Y;
    for (int i = 0; i < ticks; i++) {
        sandbox_run(sandbox, 1, input);
        top = min_int(top, sandbox->me->y);
    }
    return (GROUND_Y - top) / SUBPIXELS;
}

/* The round's clock runs, but no rock comes. */
static void open_with_clock(Sandbox *sandbox) {
    sandbox_open(sandbox, &versus_mode);
    sandbox->rain = true;
}

static void run_clear(Sandbox *sandbox, int ticks) {
    for (int i = 0; i < ticks; i++) {
        for (int j = 0; j < ROCK_CAPACITY; j++) {
            sandbox->world.rocks[j].kind = ROCK_NONE;
        }
        sandbox->world.bird.flying = false;
        sandbox_run(sandbox, 1, 0);
    }
}

TEST(moon_jumps_go_far_higher) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox.world.twist = TWIST_MOON;
    assert_in_range(highest_within(&sandbox, 100, INPUT_UP), 70, 80);
}

TEST(a_giant_pebble_hits_where_a_small_one_misses) {
    for (int giant = 0; giant <= 1; giant++) {
        Sandbox sandbox;
        sandbox_open(&sandbox, &versus_mode);
        sandbox.world.twist = giant ? TWIST_GIANT : TWIST_NONE;
        sandbox_drop(&sandbox, ROCK_PEBBLE, SANDBOX_OPEN_X + 11);
        sandbox_run(&sandbox, 90, 0);
        assert_int_equal(sandbox.counts[EVENT_HIT], giant);
    }
}

TEST(lava_is_announced_and_burns_the_ground_but_no_ledge) {
    Sandbox sandbox;
    open_with_clock(&sandbox);
    sandbox.world.twist = TWIST_LAVA;
    sandbox_place(sandbox.other, SANDBOX_LEDGE_X, SANDBOX_LEDGE_Y);
    run_clear(&sandbox, LAVA_PERIOD - LAVA_TIDE_TICKS - LAVA_WARNING_TICKS);
    assert_true(sandbox.counts[EVENT_LAVA] == 1 &&
                arena_lava_is_coming(&sandbox.world, &sandbox.arena));
    run_clear(&sandbox, LAVA_WARNING_TICKS);
    assert_int_equal(sandbox.counts[EVENT_HIT], 0);
    run_clear(&sandbox, LAVA_TIDE_TICKS);
    assert_true(sandbox.me->hearts < HEARTS_DEFAULT && sandbox.other->hearts == HEARTS_DEFAULT);
    assert_int_equal(arena_lava_height(&sandbox.world, &sandbox.arena), 0);
}

TEST(lava_stays_down_where_there_is_no_ledge) {
    Sandbox sandbox;
    open_with_clock(&sandbox);
    sandbox.world.twist = TWIST_LAVA;
    sandbox.arena.ledge_count = 0;
    run_clear(&sandbox, LAVA_PERIOD);
    assert_int_equal(sandbox.counts[EVENT_HIT] + sandbox.counts[EVENT_LAVA], 0);
}

TEST(four_drawn_rounds_have_the_four_twists_and_announce_them) {
    for (uint32_t seed = 0; seed < 6; seed++) {
        Sandbox sandbox;
        sandbox_open(&sandbox, &versus_mode);
        MatchSetup setup = duel_setup(seed);
        option_set(&setup.options, &twist_option, NO_SEAT, TWIST_DRAWN);
        option_set(&setup.options, &rounds_option, NO_SEAT, ROUNDS_MAX);
        sandbox_restart(&sandbox, &setup);
        int32_t seen = 0;
        for (int round = 0; round < 4; round++) {
            sandbox_run_until(&sandbox, EVENT_TWIST, 0);
            assert_int_equal(sandbox.last[EVENT_TWIST].value, sandbox.world.twist);
            seen |= 1 << sandbox.world.twist;
        }
        assert_int_equal(seen, (1 << TWIST_COUNT) - 2);
    }
}

TEST(gusts_push_him_one_way_and_then_back) {
    Sandbox sandbox;
    open_with_clock(&sandbox);
    sandbox.arena.wind = 40;
    run_clear(&sandbox, GUST_START);
    assert_int_equal(sandbox.me->x, SANDBOX_OPEN_X * SUBPIXELS);
    run_clear(&sandbox, GUST_PERIOD - GUST_START);
    assert_in_range((sandbox.me->x / SUBPIXELS - SANDBOX_OPEN_X) * sandbox.last[EVENT_GUST].value,
                    60, 90);
    run_clear(&sandbox, GUST_PERIOD);
    assert_int_equal(sandbox.me->x, SANDBOX_OPEN_X * SUBPIXELS);
    assert_int_equal(sandbox.counts[EVENT_GUST], 2);
}

TEST(a_drifting_ledge_carries_him_and_what_lies_on_it) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox.arena.ledges[0].drift = 100;
    int32_t left = arena_ledge(&sandbox.world, &sandbox.arena, 0).x;
    sandbox_place(sandbox.me, left + 2, SANDBOX_LEDGE_Y);
    const Item *fruit = sandbox_lay(&sandbox, ITEM_FRUIT, left + 50, SANDBOX_LEDGE_Y);
    sandbox_run(&sandbox, 400, 0);
    int32_t now = arena_ledge(&sandbox.world, &sandbox.arena, 0).x;
    assert_true(left - now > 40 && sandbox.me->y == SANDBOX_LEDGE_Y * SUBPIXELS);
    assert_int_equal(sandbox.me->x, (now + 2) * SUBPIXELS);
    assert_int_equal(fruit->x, (now + 50) * SUBPIXELS);
}

TEST(a_geyser_throws_him_high_once_and_does_no_harm) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox.arena.geysers[sandbox.arena.geyser_count++] = (Geyser){SANDBOX_OPEN_X + 8, 0};
    int wait = -geyser_age(&sandbox.arena.geysers[0], sandbox.world.tick);
    assert_int_equal(highest_within(&sandbox, wait - 1, 0), 0);
    assert_in_range(highest_within(&sandbox, 200, 0), 90, 100);
    assert_true(sandbox.counts[EVENT_GEYSER] == 1 && sandbox.counts[EVENT_LAND] == 1);
    assert_int_equal(sandbox.me->hearts, HEARTS_DEFAULT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moon_jumps_go_far_higher),
        cmocka_unit_test(a_giant_pebble_hits_where_a_small_one_misses),
        cmocka_unit_test(lava_is_announced_and_burns_the_ground_but_no_ledge),
        cmocka_unit_test(lava_stays_down_where_there_is_no_ledge),
        cmocka_unit_test(four_drawn_rounds_have_the_four_twists_and_announce_them),
        cmocka_unit_test(gusts_push_him_one_way_and_then_back),
        cmocka_unit_test(a_drifting_ledge_carries_him_and_what_lies_on_it),
        cmocka_unit_test(a_geyser_throws_him_high_once_and_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
