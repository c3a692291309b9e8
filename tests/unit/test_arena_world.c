/* What the netcode relies on: the world's table, its ranges, and fairness between the seats. */
#include "tests/support/check.h"

#include "tests/support/allocations.h"
#include "tests/support/chaos.h"
#include "tests/support/duel.h"
#include "tests/support/sandbox.h"

static const Duellist bot = {.skill = SKILL_NORMAL};

/* The arenas, which come first. */
static LevelList built_in(void) {
    Error error;
    LevelList levels = {0};
    assert_true(level_list_add_built_in(&levels, &error));
    while (levels.items[levels.count - 1]->kind != &arena_level_kind) {
        level_free(levels.items[--levels.count]);
    }
    return levels;
}

static void expect_next_word(void *context, int index, const char *path, WordRange range) {
    (void)path;
    assert_int_equal(index, (*(int *)context)++);
    assert_true(range.min <= 0 && range.max > 0);
}

TEST(the_table_covers_every_word_once_and_in_order) {
    int words = 0;
    fields_visit(&arena_fields, expect_next_word, &words);
    assert_int_equal(words, FIELD_WORDS(sizeof(ArenaWorld)));
    assert_true(words <= 680);
}

TEST(a_word_out_of_range_is_found) {
    ArenaWorld world = {0};
    world.rocks[3].motion.gravity = MOTION_MAX_GRAVITY + 1;
    assert_int_equal(fields_find_out_of_range(&arena_fields, &world),
                     FIELD_WORDS(offsetof(ArenaWorld, rocks[3].motion.gravity)));
}

TEST(real_play_stays_in_range_counts_every_tick_and_allocates_nothing) {
    LevelList levels = built_in();
    long allocations = allocations_so_far();
    for (int i = 0; i < levels.count * 2; i++) {
        Duel duel;
        duel_start(&duel, i % 2 ? &survival_mode : &versus_mode, levels.items[i / 2], bot, bot, 9);
        for (int32_t tick = 1; duel_step(&duel); tick++) {
            assert_int_equal(duel.mode->status(&duel.world).tick, tick);
            assert_int_equal(fields_find_out_of_range(&arena_fields, &duel.world), -1);
            assert_true(duel.events.count < EVENT_LIST_CAPACITY);
        }
    }
    assert_int_equal(allocations_so_far(), allocations);
    level_list_free(&levels);
}

TEST(the_longest_possible_match_fits_in_the_range_of_a_tick) {
    int64_t round = COUNTDOWN_TICKS + ROUND_MAX_TICKS + ROUND_OVER_TICKS;
    assert_true(round * (2 * ROUNDS_MAX - 1) < MATCH_MAX_TICKS);
}

TEST(any_world_in_range_steps_to_one_in_range_and_can_be_asked_anything) {
    LevelList levels = built_in();
    for (uint32_t seed = 0; seed < 600; seed++) {
        ArenaWorld world;
        chaos_scramble(&world, seed);
        assert_true(chaos_exercise(&world, levels.items[seed % (uint32_t)levels.count], seed));
    }
    level_list_free(&levels);
}

static Input mirrored(Input input) {
    Input sides = INPUT_LEFT | INPUT_RIGHT;
    return input_direction(input) == 0 ? input : input ^ sides;
}

static void expect_mirror_image(Caveman caveman, const Caveman *twin) {
    caveman.x = ARENA_WIDTH - caveman.x;
    caveman.vx = -caveman.vx;
    caveman.facing = -caveman.facing;
    caveman.shove_direction = -caveman.shove_direction;
    caveman.buttons = mirrored((Input)caveman.buttons);
    assert_memory_equal(&caveman, twin, sizeof caveman);
}

TEST(every_match_has_a_twin_with_the_seats_swapped) {
    LevelList levels = built_in();
    for (uint32_t seed = 0; seed < 12; seed++) {
        const Level *level = levels.items[seed % (uint32_t)levels.count];
        Duel duel;
        MatchSetup setup = duel_setup(seed);
        option_set(&setup.options, &twist_option, NO_SEAT, seed < 6 ? TWIST_NONE : TWIST_DRAWN);
        duel_start_with(&duel, &versus_mode, level, bot, bot, &setup);
        ArenaWorld twin = duel.world;
        twin.seed ^= 1;
        for (bool going = true; going;) {
            going = duel_step(&duel);
            EventList events;
            Input swapped[] = {mirrored(duel.inputs[1]), mirrored(duel.inputs[0])};
            versus_mode.step(&twin, level, swapped, &events);
            expect_mirror_image(duel.world.cavemen[0], &twin.cavemen[1]);
            expect_mirror_image(duel.world.cavemen[1], &twin.cavemen[0]);
        }
        assert_int_equal(twin.winner, duel.world.winner < 0 ? NO_SEAT : 1 - duel.world.winner);
    }
    level_list_free(&levels);
}

TEST(nothing_that_players_do_changes_the_rain) {
    Sandbox calm;
    Sandbox busy;
    sandbox_open(&calm, &versus_mode);
    sandbox_open(&busy, &versus_mode);
    calm.rain = busy.rain = true;
    calm.me->safe_until = calm.other->safe_until = MATCH_MAX_TICKS;
    for (int32_t tick = 0; tick < ERUPTION_TICK; tick++) {
        busy.me->hearts = busy.other->hearts = busy.me->stones = 3;
        busy.me->meter = busy.other->meter = 0;
        sandbox_run(&calm, 1, 0);
        sandbox_run_both(&busy, 1, chaos_buttons(1, 0, tick), chaos_buttons(1, 1, tick));
        assert_int_equal(calm.counts[EVENT_WARNING], busy.counts[EVENT_WARNING]);
        assert_memory_equal(&calm.last[EVENT_WARNING], &busy.last[EVENT_WARNING], sizeof(Event));
    }
    assert_true(busy.counts[EVENT_HIT] > 0 && busy.counts[EVENT_THROW] > 0);
}

TEST(the_fingerprint_notices_a_change_in_how_the_game_plays) {
    LevelList levels = built_in();
    uint64_t usual = mode_fingerprint(&levels);
    assert_true(mode_fingerprint(&levels) == usual);
    ((ArenaLevel *)levels.items[1]->data)->grip += 5;
    assert_true(mode_fingerprint(&levels) != usual);
    level_list_free(&levels);
}

TEST(modes_are_found_by_name_however_it_is_typed) {
    assert_ptr_equal(mode_find(" Survival "), &survival_mode);
    assert_ptr_equal(mode_at(mode_index(&survival_mode)), &survival_mode);
    assert_ptr_equal(mode_at(0), mode_find("versus"));
    assert_null(mode_find("vers"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_covers_every_word_once_and_in_order),
        cmocka_unit_test(a_word_out_of_range_is_found),
        cmocka_unit_test(real_play_stays_in_range_counts_every_tick_and_allocates_nothing),
        cmocka_unit_test(the_longest_possible_match_fits_in_the_range_of_a_tick),
        cmocka_unit_test(any_world_in_range_steps_to_one_in_range_and_can_be_asked_anything),
        cmocka_unit_test(every_match_has_a_twin_with_the_seats_swapped),
        cmocka_unit_test(nothing_that_players_do_changes_the_rain),
        cmocka_unit_test(the_fingerprint_notices_a_change_in_how_the_game_plays),
        cmocka_unit_test(modes_are_found_by_name_however_it_is_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
