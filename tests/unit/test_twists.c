/* The twists, and the wind, drifting ledges and geysers of levels. */
#include "tests/support/check.h"

#include "tests/support/duel.h"
#include "tests/support/scene.h"

/* In pixels. */
static int32_t highest_within(Scene *scene, int ticks, Input input) {
    int32_t top = GROUND_Y;
    for (int i = 0; i < ticks; i++) {
        scene_run(scene, 1, input);
        top = min_int(top, scene->me->y);
    }
    return (GROUND_Y - top) / SUBPIXELS;
}

/* The round's clock runs, but no rock comes. */
static void open_with_clock(Scene *scene) {
    scene_open(scene, &versus_mode);
    scene->rain = true;
}

static void run_clear(Scene *scene, int ticks) {
    for (int i = 0; i < ticks; i++) {
        for (int j = 0; j < ROCK_CAPACITY; j++) {
            scene->world.rocks[j].kind = ROCK_NONE;
        }
        scene->world.bird.flying = false;
        scene_run(scene, 1, 0);
    }
}

TEST(moon_jumps_go_far_higher) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene.world.twist = TWIST_MOON;
    assert_in_range(highest_within(&scene, 100, INPUT_UP), 70, 80);
}

TEST(a_giant_pebble_hits_where_a_small_one_misses) {
    for (int giant = 0; giant <= 1; giant++) {
        Scene scene;
        scene_open(&scene, &versus_mode);
        scene.world.twist = giant ? TWIST_GIANT : TWIST_NONE;
        scene_drop(&scene, ROCK_PEBBLE, SCENE_OPEN_X + 11);
        scene_run(&scene, 90, 0);
        assert_int_equal(scene.counts[EVENT_HIT], giant);
    }
}

TEST(lava_is_announced_and_burns_the_ground_but_no_ledge) {
    Scene scene;
    open_with_clock(&scene);
    scene.world.twist = TWIST_LAVA;
    scene_place(scene.other, SCENE_LEDGE_X, SCENE_LEDGE_Y);
    run_clear(&scene, LAVA_PERIOD - LAVA_TIDE_TICKS - LAVA_WARNING_TICKS);
    assert_true(scene.counts[EVENT_LAVA] == 1 && arena_lava_is_coming(&scene.world, &scene.arena));
    run_clear(&scene, LAVA_WARNING_TICKS);
    assert_int_equal(scene.counts[EVENT_HIT], 0);
    run_clear(&scene, LAVA_TIDE_TICKS);
    assert_true(scene.me->hearts < HEARTS_DEFAULT && scene.other->hearts == HEARTS_DEFAULT);
    assert_int_equal(arena_lava_height(&scene.world, &scene.arena), 0);
}

TEST(lava_stays_down_where_there_is_no_ledge) {
    Scene scene;
    open_with_clock(&scene);
    scene.world.twist = TWIST_LAVA;
    scene.arena.ledge_count = 0;
    run_clear(&scene, LAVA_PERIOD);
    assert_int_equal(scene.counts[EVENT_HIT] + scene.counts[EVENT_LAVA], 0);
}

TEST(four_drawn_rounds_have_the_four_twists_and_announce_them) {
    for (uint32_t seed = 0; seed < 6; seed++) {
        Scene scene;
        scene_open(&scene, &versus_mode);
        MatchSetup setup = duel_setup(seed);
        option_set(&setup.options, &twist_option, NO_SEAT, TWIST_DRAWN);
        option_set(&setup.options, &rounds_option, NO_SEAT, ROUNDS_MAX);
        scene_restart(&scene, &setup);
        int32_t seen = 0;
        for (int round = 0; round < 4; round++) {
            scene_run_until(&scene, EVENT_TWIST, 0);
            assert_int_equal(scene.last[EVENT_TWIST].value, scene.world.twist);
            seen |= 1 << scene.world.twist;
        }
        assert_int_equal(seen, (1 << TWIST_COUNT) - 2);
    }
}

TEST(gusts_push_him_one_way_and_then_back) {
    Scene scene;
    open_with_clock(&scene);
    scene.arena.wind = 40;
    run_clear(&scene, GUST_START);
    assert_int_equal(scene.me->x, SCENE_OPEN_X * SUBPIXELS);
    run_clear(&scene, GUST_PERIOD - GUST_START);
    assert_in_range((scene.me->x / SUBPIXELS - SCENE_OPEN_X) * scene.last[EVENT_GUST].value, 60,
                    90);
    run_clear(&scene, GUST_PERIOD);
    assert_int_equal(scene.me->x, SCENE_OPEN_X * SUBPIXELS);
    assert_int_equal(scene.counts[EVENT_GUST], 2);
}

TEST(a_drifting_ledge_carries_him_and_what_lies_on_it) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene.arena.ledges[0].drift = 100;
    int32_t left = arena_ledge(&scene.world, &scene.arena, 0).x;
    scene_place(scene.me, left + 2, SCENE_LEDGE_Y);
    const Item *fruit = scene_lay(&scene, ITEM_FRUIT, left + 50, SCENE_LEDGE_Y);
    scene_run(&scene, 400, 0);
    int32_t now = arena_ledge(&scene.world, &scene.arena, 0).x;
    assert_true(left - now > 40 && scene.me->y == SCENE_LEDGE_Y * SUBPIXELS);
    assert_int_equal(scene.me->x, (now + 2) * SUBPIXELS);
    assert_int_equal(fruit->x, (now + 50) * SUBPIXELS);
}

TEST(a_geyser_throws_him_high_once_and_does_no_harm) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    scene.arena.geysers[scene.arena.geyser_count++] = (Geyser){SCENE_OPEN_X + 8, 0};
    int wait = -geyser_age(&scene.arena.geysers[0], scene.world.tick);
    assert_int_equal(highest_within(&scene, wait - 1, 0), 0);
    assert_in_range(highest_within(&scene, 200, 0), 90, 100);
    assert_true(scene.counts[EVENT_GEYSER] == 1 && scene.counts[EVENT_LAND] == 1);
    assert_int_equal(scene.me->hearts, HEARTS_DEFAULT);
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
