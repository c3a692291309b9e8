/* The gifts that birds drop, and Classic, which has none. */
#include "tests/support/check.h"

#include "shared/replay/reader.h"
#include "tests/support/duel.h"
#include "tests/support/scene.h"

static void take(Scene *scene, ItemKind gift) {
    scene_lay(scene, gift, scene->me->x / SUBPIXELS, ARENA_GROUND);
    scene_run_until(scene, EVENT_GIFT, 0);
}

/* The gifts that drop in a minute of each of a few matches, as a bit for each kind. */
static int32_t gifts_dropped(const Mode *mode, int rules) {
    int32_t kinds = 0;
    for (uint32_t seed = 0; seed < 8; seed++) {
        Scene scene;
        scene_open(&scene, mode);
        MatchSetup setup = duel_setup(seed);
        option_set(&setup.options, &rules_option, NO_SEAT, rules);
        scene_restart(&scene, &setup);
        scene.me->safe_until = scene.other->safe_until = MATCH_MAX_TICKS;
        for (int second = 0; second < 60; second++) {
            scene_run(&scene, TICKS_PER_SECOND, 0);
            if (scene.counts[EVENT_GIFT_DROP] > 0) {
                kinds |= 1 << scene.last[EVENT_GIFT_DROP].value;
                assert_in_range(scene.last[EVENT_GIFT_DROP].x, 40, SCREEN_WIDTH - 40);
            }
        }
    }
    return kinds;
}

TEST(birds_drop_every_gift_but_no_horn_in_survival_and_nothing_under_classic) {
    int32_t three = 1 << ITEM_SHELL | 1 << ITEM_FEATHER | 1 << ITEM_GREAT_CLUB;
    assert_int_equal(gifts_dropped(&versus_mode, RULES_DUEL), three | 1 << ITEM_HORN);
    assert_int_equal(gifts_dropped(&survival_mode, RULES_DUEL), three);
    assert_int_equal(gifts_dropped(&versus_mode, RULES_CLASSIC), 0);
}

TEST(a_shell_takes_one_hit) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    take(&scene, ITEM_SHELL);
    for (int32_t lost = 0; lost <= 1; lost++) {
        scene_drop(&scene, ROCK_PEBBLE, SCENE_OPEN_X);
        scene_run(&scene, 2 * SAFE_TICKS, 0);
        assert_int_equal(scene.me->hearts, HEARTS_DEFAULT - lost);
        assert_int_equal(scene.counts[EVENT_SHELL_BREAK], 1);
    }
}

static void press_jump_thrice(Scene *scene) {
    for (int i = 0; i < 3; i++) {
        scene_run(scene, 15, INPUT_UP);
        scene_run(scene, 1, 0);
    }
    scene_run(scene, 100, 0);
}

TEST(a_feather_gives_one_more_jump_in_each_flight_until_it_wears_out) {
    Scene scene;
    scene_open(&scene, &versus_mode);
    take(&scene, ITEM_FEATHER);
    press_jump_thrice(&scene);
    press_jump_thrice(&scene);
    assert_int_equal(scene.counts[EVENT_FLUTTER], 2);
    scene_run(&scene, GIFT_TICKS, 0);
    press_jump_thrice(&scene);
    assert_int_equal(scene.counts[EVENT_FLUTTER], 2);
}

TEST(a_stampede_is_announced_spares_its_caller_and_tramples_a_rival_on_the_ground) {
    for (int32_t y = SCENE_LEDGE_Y; y <= ARENA_GROUND; y += ARENA_GROUND - SCENE_LEDGE_Y) {
        Scene scene;
        scene_open(&scene, &versus_mode);
        scene_place(scene.other, SCENE_LEDGE_X, y);
        take(&scene, ITEM_HORN);
        assert_int_equal(scene_run_until(&scene, EVENT_STAMPEDE, 0), TICKS_PER_SECOND);
        assert_int_equal(scene.last[EVENT_STAMPEDE].value, -1);
        scene_run(&scene, 200, 0);
        assert_int_equal(scene.world.stampedes[0].direction, 0);
        assert_int_equal(scene.me->hearts, HEARTS_DEFAULT);
        assert_int_equal(scene.me->statistics.hits_dealt, y == ARENA_GROUND);
    }
}

TEST(a_stampede_can_be_jumped_with_some_ticks_to_spare) {
    int cleared = 0;
    for (int wait = 50; wait < 120; wait++) {
        Scene scene;
        scene_open(&scene, &versus_mode);
        scene_place(scene.other, SCENE_SOFT_X, ARENA_GROUND);
        take(&scene, ITEM_HORN);
        scene_run(&scene, wait, 0);
        scene_run_both(&scene, 150, 0, INPUT_UP);
        cleared += scene.other->hearts == HEARTS_DEFAULT;
    }
    assert_in_range(cleared, 12, 30);
}

TEST(classic_plays_a_match_from_before_the_duel_just_as_it_was_recorded) {
    Error error;
    Replay *replay = replay_open(CAVEMAN_SOURCE_DIR "/tests/fixtures/versus-1.cavereplay", &error);
    assert_non_null(replay);
    const ArenaWorld *recorded = replay_world(replay);
    ArenaWorld world = *recorded;
    assert_true(!world.duel && arena_look(&world, 0) == 0 && arena_look(&world, 1) == 1);
    while (replay_next(replay)) {
        EventList events;
        versus_mode.step(&world, replay_level(replay), replay_frame(replay)->inputs, &events);
        assert_memory_equal(world.rocks, recorded->rocks, sizeof world.rocks);
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            const Caveman *now = &world.cavemen[seat];
            const Caveman *then = &recorded->cavemen[seat];
            assert_true(now->x == then->x && now->y == then->y && now->hearts == then->hearts &&
                        now->score == then->score);
        }
    }
    assert_int_equal(world.phase, PHASE_MATCH_OVER);
    replay_close(replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(birds_drop_every_gift_but_no_horn_in_survival_and_nothing_under_classic),
        cmocka_unit_test(a_shell_takes_one_hit),
        cmocka_unit_test(a_feather_gives_one_more_jump_in_each_flight_until_it_wears_out),
        cmocka_unit_test(
            a_stampede_is_announced_spares_its_caller_and_tramples_a_rival_on_the_ground),
        cmocka_unit_test(a_stampede_can_be_jumped_with_some_ticks_to_spare),
        cmocka_unit_test(classic_plays_a_match_from_before_the_duel_just_as_it_was_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
