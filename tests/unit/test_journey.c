/* The rules of a stage, and what the built-in ones promise. */
#include <stdio.h>
#include <string.h>

#include "shared/rules/stages.h"
#include "tests/support/allocations.h"
#include "tests/support/chaos.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/pupil.h"
#include "tests/support/stages.h"

enum {
    SEEDS_FOR_A_STAR = 200,
    LADDER_SEEDS = 40,
};

typedef struct {
    Level *level;
    JourneyWorld world;
    int counts[EVENT_KINDS_MAX];
} Attempt;

static Attempt try_stage(const char *first_goal, const char *keys, int players) {
    char text[1024];
    snprintf(text, sizeof text,
             "{\"kind\": \"stage\", \"start\": 100, %s, \"goals\": [{%s}, {\"hits\": 0}, "
             "{\"misses\": 0}]}",
             keys, first_goal);
    Level *level = levels_parse(text, "test");
    return (Attempt){.level = level, .world = stages_start(level, players, 1)};
}

static void run(Attempt *attempt, int ticks, Input mine) {
    for (int i = 0; i < ticks; i++) {
        EventList events;
        Input inputs[] = {mine, attempt->world.arena.cavemen[1].present ? 0 : INPUT_ABSENT};
        journey_mode.step(&attempt->world, attempt->level, inputs, &events);
        for (int j = 0; j < events.count; j++) {
            attempt->counts[events.items[j].kind]++;
        }
    }
}

static MatchStatus finish(Attempt *attempt) {
    while (attempt->world.arena.phase != PHASE_MATCH_OVER) {
        run(attempt, 1, 0);
    }
    level_free(attempt->level);
    return journey_mode.status(&attempt->world);
}

TEST(a_struck_rock_flies_to_the_nest_and_a_miss_costs_its_star) {
    Attempt attempt = try_stage(
        "\"nest\": 1",
        "\"nest\": {\"x\": 300}, \"cues\": [{\"send\": \"boulder\", \"from\": \"right\"}]", 1);
    run(&attempt, 1, INPUT_C);
    run(&attempt, 170, 0);
    run(&attempt, 1, INPUT_C);
    MatchStatus status = finish(&attempt);
    assert_true(status.won && status.goals == 3 && attempt.counts[EVENT_ON_TARGET] == 1);
}

TEST(a_struck_rock_passes_through_a_partner) {
    Attempt attempt = try_stage(
        "\"nest\": 1",
        "\"nest\": {\"x\": 30}, \"cues\": [{\"send\": \"boulder\", \"from\": \"right\"}]", 2);
    attempt.world.arena.cavemen[1].x = 30 * SUBPIXELS;
    run(&attempt, 171, 0);
    run(&attempt, 1, INPUT_C);
    assert_int_equal(finish(&attempt).goals, 7);
}

TEST(a_stage_is_lost_with_the_egg_or_the_time_and_then_gives_no_star) {
    Attempt egg = try_stage("\"last\": 60",
                            "\"guard\": {\"at\": [200], \"lives\": 2}, \"cues\": [{\"send\": "
                            "\"pebble\", \"aim\": \"guarded\", \"every\": 1}]",
                            1);
    MatchStatus status = finish(&egg);
    assert_true(!status.won && status.goals == 0 && status.tick < 4 * TICKS_PER_SECOND);
    assert_int_equal(egg.counts[EVENT_CRACK], 2);

    Attempt late = try_stage("\"fruit\": 1", "\"fruit\": [{\"x\": 300}], \"seconds\": 2", 1);
    status = finish(&late);
    assert_true(!status.won && status.tick == 2 * TICKS_PER_SECOND + LOST_TICKS);
}

TEST(a_cue_sends_its_rows_for_as_long_as_it_says) {
    Attempt attempt =
        try_stage("\"last\": 9",
                  "\"cues\": [{\"send\": \"pebble\", \"x\": 260, \"every\": 1, \"until\": 3, "
                  "\"count\": 4, \"step\": 25},"
                  "{\"send\": \"pebble\", \"x\": 20, \"every\": 1, \"angry\": true}]",
                  1);
    run(&attempt, 4 * TICKS_PER_SECOND, 0);
    assert_int_equal(attempt.counts[EVENT_WARNING],
                     3 * 3); /* the fourth of each is off the screen */
    finish(&attempt);
    assert_int_equal(attempt.counts[EVENT_WARNING], 3 * 3 + 4);
}

TEST(a_herd_and_a_charge_trample_both_but_spare_a_ledge) {
    static const char *const dangers[] = {
        "\"cues\": [{\"send\": \"herd\"}]",
        "\"beast\": {\"moves\": [{\"move\": \"rear\"}, {\"move\": \"charge\", \"x\": 20}, "
        "{\"seconds\": 9, \"x\": 280}]}"};
    for (int i = 0; i < 2 * COUNT_OF(dangers); i++) {
        char keys[256];
        snprintf(keys, sizeof keys,
                 "\"arena\": {\"ledges\": [{\"x\": 80, \"y\": 172, \"w\": 60}]}, %s",
                 dangers[i / 2]);
        Attempt attempt = try_stage("\"last\": 4", keys, 2);
        run(&attempt, 30, i % 2 ? INPUT_UP : 0);
        finish(&attempt);
        assert_int_equal(attempt.counts[EVENT_HIT], i % 2 ? 1 : 2);
    }
}

TEST(the_pup_fetches_only_where_the_stage_says) {
    for (int fetches = 0; fetches < 2; fetches++) {
        Attempt attempt = try_stage("\"fruit\": 1",
                                    fetches ? "\"fruit\": [{\"x\": 300}], \"fetch\": true"
                                            : "\"fruit\": [{\"x\": 300}]",
                                    1);
        run(&attempt, 5, 0);
        run(&attempt, 1, INPUT_B);
        assert_int_equal(finish(&attempt).won, fetches);
    }
}

TEST(any_world_in_range_steps_to_one_in_range) {
    for (uint32_t seed = 0; seed < 20 * JOURNEY_STAGES; seed++) {
        JourneyWorld world;
        chaos_scramble_any(journey_mode.fields, &world, seed);
        world.arena.phase = seed % 5 ? PHASE_PLAYING : world.arena.phase;
        assert_true(
            chaos_exercise(&world, stages_built_in(1 + (int)(seed % JOURNEY_STAGES)), seed));
    }
}

/* Returns whether it cleared the stage, and adds the time that it took. */
static bool teach(Pupil *pupil, const Level *level, uint32_t seed, Input withheld, int32_t *ticks) {
    JourneyWorld world = stages_start(level, 1, seed);
    pupil_read(pupil, stage_level(level)->line);
    long allocations = allocations_so_far();
    while (world.arena.phase != PHASE_MATCH_OVER) {
        EventList events;
        Input inputs[] = {pupil_think(pupil, &world.arena) & (Input)~withheld, INPUT_ABSENT};
        journey_mode.step(&world, level, inputs, &events);
    }
    assert_int_equal(allocations_so_far(), allocations);
    *ticks += world.arena.tick;
    return world.arena.won;
}

TEST(doing_what_each_line_says_finishes_the_tutorial_within_three_minutes) {
    int32_t longest = 0;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        Pupil pupil = {0};
        int32_t ticks = 0;
        for (int number = 1; number <= TUTORIAL_STAGES; number++) {
            assert_true(teach(&pupil, stages_built_in(number), seed, 0, &ticks));
        }
        longest = max_int(longest, ticks);
    }
    print_message("the tutorial took %d s at most\n", longest / TICKS_PER_SECOND);
    assert_true(longest <= 180 * TICKS_PER_SECOND);
}

TEST(each_lesson_needs_the_move_that_it_teaches) {
    Pupil pupil = {0};
    for (int number = 1; number <= TUTORIAL_STAGES; number++) {
        pupil_read(&pupil, stage_level(stages_built_in(number))->line);
        assert_false(teach(&pupil, stages_built_in(number), 1, pupil.newest, &(int32_t){0}));
    }
}

TEST(an_idle_player_clears_no_stage) {
    for (int number = 1; number <= JOURNEY_STAGES; number++) {
        for (uint32_t seed = 1; seed <= 20; seed++) {
            if (stages_play(stages_built_in(number), SKILL_IDLE, 1 + (int)(seed % 2), seed)
                    .arena.won) {
                fail_msg("stage %d is cleared with seed %u", number, seed);
            }
        }
    }
}

TEST(a_bot_earns_every_star_alone_and_two_clear_every_stage) {
    for (int number = 1; number <= JOURNEY_STAGES; number++) {
        const Level *level = stages_built_in(number);
        int32_t goals = 0;
        bool together = false;
        for (uint32_t seed = 1; seed <= SEEDS_FOR_A_STAR && (goals != 7 || !together); seed++) {
            goals |= stages_play(level, SKILL_HIGHEST, 1, seed).goals;
            together = together || stages_play(level, SKILL_HIGHEST, 2, seed).arena.won;
        }
        if (goals != 7 || !together) {
            fail_msg("stage %d gave the goals %d, and two %s", number, goals,
                     together ? "won" : "lost");
        }
    }
}

/* bench_journey tries every step. This tries only those about the last stage's. */
TEST(the_step_that_a_stage_takes_starts_at_1_and_climbs_by_2_at_most) {
    int before = SKILL_LOWEST;
    for (int number = 1; number <= JOURNEY_STAGES; number++) {
        int step = stages_lowest_step(stages_built_in(number), max_int(before - 1, SKILL_LOWEST),
                                      LADDER_SEEDS);
        if (step < before || step > before + (number == 1 ? 0 : 2)) {
            fail_msg("stage %d takes step %d, after step %d", number, step, before);
        }
        print_message("%d%c", step, number < JOURNEY_STAGES ? ' ' : '\n');
        before = step;
    }
    assert_true(before >= SKILL_NORMAL && before <= SKILL_HIGHEST);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_struck_rock_flies_to_the_nest_and_a_miss_costs_its_star),
        cmocka_unit_test(a_struck_rock_passes_through_a_partner),
        cmocka_unit_test(a_stage_is_lost_with_the_egg_or_the_time_and_then_gives_no_star),
        cmocka_unit_test(a_cue_sends_its_rows_for_as_long_as_it_says),
        cmocka_unit_test(a_herd_and_a_charge_trample_both_but_spare_a_ledge),
        cmocka_unit_test(the_pup_fetches_only_where_the_stage_says),
        cmocka_unit_test(any_world_in_range_steps_to_one_in_range),
        cmocka_unit_test(doing_what_each_line_says_finishes_the_tutorial_within_three_minutes),
        cmocka_unit_test(each_lesson_needs_the_move_that_it_teaches),
        cmocka_unit_test(an_idle_player_clears_no_stage),
        cmocka_unit_test(a_bot_earns_every_star_alone_and_two_clear_every_stage),
        cmocka_unit_test(the_step_that_a_stage_takes_starts_at_1_and_climbs_by_2_at_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
