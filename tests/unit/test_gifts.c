/* The gifts that birds drop, and Classic, which has none. */
#include "tests/support/check.h"

#include "shared/replay/reader.h"
#include "tests/support/duel.h"
#include "tests/support/sandbox.h"

static void take(Sandbox *sandbox, ItemKind gift) {
    sandbox_lay(sandbox, gift, sandbox->me->x / SUBPIXELS, ARENA_GROUND);
    sandbox_run_until(sandbox, EVENT_GIFT, 0);
}

/* The gifts that drop in a minute of each of a few matches, as a bit for each kind. */
static int32_t gifts_dropped(const Mode *mode, int rules) {
    int32_t kinds = 0;
    for (uint32_t seed = 0; seed < 8; seed++) {
        Sandbox sandbox;
        sandbox_open(&sandbox, mode);
        MatchSetup setup = duel_setup(seed);
        option_set(&setup.options, &rules_option, NO_SEAT, rules);
        sandbox_restart(&sandbox, &setup);
        sandbox.me->safe_until = sandbox.other->safe_until = MATCH_MAX_TICKS;
        for (int second = 0; second < 60; second++) {
            sandbox_run(&sandbox, TICKS_PER_SECOND, 0);
            if (sandbox.counts[EVENT_GIFT_DROP] > 0) {
                kinds |= 1 << sandbox.last[EVENT_GIFT_DROP].value;
                assert_in_range(sandbox.last[EVENT_GIFT_DROP].x, 40, SCREEN_WIDTH - 40);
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
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    take(&sandbox, ITEM_SHELL);
    for (int32_t lost = 0; lost <= 1; lost++) {
        sandbox_drop(&sandbox, ROCK_PEBBLE, SANDBOX_OPEN_X);
        sandbox_run(&sandbox, 2 * SAFE_TICKS, 0);
        assert_int_equal(sandbox.me->hearts, HEARTS_DEFAULT - lost);
        assert_int_equal(sandbox.counts[EVENT_SHELL_BREAK], 1);
    }
}

static void press_jump_thrice(Sandbox *sandbox) {
    for (int i = 0; i < 3; i++) {
        sandbox_run(sandbox, 15, INPUT_UP);
        sandbox_run(sandbox, 1, 0);
    }
    sandbox_run(sandbox, 100, 0);
}

TEST(a_feather_gives_one_more_jump_in_each_flight_until_it_wears_out) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    take(&sandbox, ITEM_FEATHER);
    press_jump_thrice(&sandbox);
    press_jump_thrice(&sandbox);
    assert_int_equal(sandbox.counts[EVENT_FLUTTER], 2);
    sandbox_run(&sandbox, GIFT_TICKS, 0);
    press_jump_thrice(&sandbox);
    assert_int_equal(sandbox.counts[EVENT_FLUTTER], 2);
}

TEST(a_stampede_is_announced_spares_its_caller_and_tramples_a_rival_on_the_ground) {
    for (int32_t y = SANDBOX_LEDGE_Y; y <= ARENA_GROUND; y += ARENA_GROUND - SANDBOX_LEDGE_Y) {
        Sandbox sandbox;
        sandbox_open(&sandbox, &versus_mode);
        sandbox_place(sandbox.other, SANDBOX_LEDGE_X, y);
        take(&sandbox, ITEM_HORN);
        assert_int_equal(sandbox_run_until(&sandbox, EVENT_STAMPEDE, 0), TICKS_PER_SECOND);
        assert_int_equal(sandbox.last[EVENT_STAMPEDE].value, -1);
        sandbox_run(&sandbox, 200, 0);
        assert_int_equal(sandbox.world.stampedes[0].direction, 0);
        assert_int_equal(sandbox.me->hearts, HEARTS_DEFAULT);
        assert_int_equal(sandbox.me->statistics.hits_dealt, y == ARENA_GROUND);
    }
}

TEST(a_stampede_can_be_jumped_with_some_ticks_to_spare) {
    int cleared = 0;
    for (int wait = 50; wait < 120; wait++) {
        Sandbox sandbox;
        sandbox_open(&sandbox, &versus_mode);
        sandbox_place(sandbox.other, SANDBOX_SOFT_X, ARENA_GROUND);
        take(&sandbox, ITEM_HORN);
        sandbox_run(&sandbox, wait, 0);
        sandbox_run_both(&sandbox, 150, 0, INPUT_UP);
        cleared += sandbox.other->hearts == HEARTS_DEFAULT;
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
