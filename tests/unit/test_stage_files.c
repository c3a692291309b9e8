/* Stages as people write them. */
#include <stdio.h>
#include <string.h>

#include "shared/platform/files.h"
#include "shared/rules/stages.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/stages.h"

#define GOALS "\"goals\": [{\"last\": 9}, {\"hits\": 0}, {\"strikes\": 1}]"

static Level *parse(const char *keys, Error *error) {
    char text[1024];
    snprintf(text, sizeof text, "{\"kind\": \"stage\", %s}", keys);
    return level_parse(text, strlen(text), "mine.json", error);
}

static void expect_round_trip(const Level *level) {
    Error error;
    Level *again = level_parse(level->text, level->text_size, "again", &error);
    assert_non_null(again);
    assert_string_equal(again->text, level->text);
    assert_int_equal(stages_play(again, SKILL_LOWEST, 1, 1).arena.tick,
                     stages_play(level, SKILL_LOWEST, 1, 1).arena.tick);
    level_free(again);
}

TEST(each_stage_is_known_by_its_number_and_reads_back_as_it_is_sent) {
    for (int number = 1; number <= JOURNEY_STAGES; number++) {
        const Level *level = stages_built_in(number);
        expect_round_trip(level);
        assert_int_equal(stage_has_beast(stage_level(level)), number % STAGES_A_LAND == 0);
    }
    assert_int_equal(stages_number_of(stages_built_in(7)), 7);
}

TEST(a_stage_needs_only_goals_and_a_name_does_not_make_it_the_games_own) {
    Error error;
    Level *level = parse("\"name\": \"First Steps\", " GOALS, &error);
    assert_non_null(level);
    assert_int_equal(stage_level(level)->ticks, 9 * TICKS_PER_SECOND);
    assert_int_equal(stages_number_of(level), 0);
    level_free(level);
}

TEST(a_stage_of_format_1_opens_whole) {
    Error error;
    const char *path = CAVEMAN_SOURCE_DIR "/tests/fixtures/stage-format-1.json";
    Level *level =
        level_from_json(files_read_json(path, LEVEL_FILE_MAX_BYTES, &error), path, &error);
    assert_non_null(level);
    const Stage *stage = stage_level(level);
    assert_true(stage->practice && stage->gentle && stage->pup_fetches &&
                stage->twist == TWIST_MOON);
    assert_true(stage->arena.ledge_count == 1 && stage->trail_count == 2 &&
                stage->guarded.count == 2);
    assert_true(stage->cues[0].at == 90 && stage->cues[0].until == 1200 &&
                stage->cues[0].pause == 12);
    assert_true(stage->beast.ticks == 300 && stage->beast.moves[1].x == 250 &&
                stage->cues[1].angry);
    expect_round_trip(level);
    level_free(level);
}

TEST(a_mistake_is_named_with_its_place) {
    static const char *const cases[][2] = {
        {"\"line\": \"Hello\"", "goals"},
        {"\"goals\": [{\"last\": 9}]", "goals"},
        {"\"goals\": [{\"hits\": 0}, {\"hits\": 0}, {\"hits\": 0}]", "goals[0]: the first goal"},
        {"\"goals\": [{\"last\": 9, \"hits\": 0}, {\"hits\": 0}, {\"hits\": 0}]",
         "exactly one goal"},
        {"\"goals\": [{\"last\": 9}, {\"nest\": 2}, {\"hits\": 0}]",
         "goals[1]: this goal needs a \"nest\""},
        {"\"goals\": [{\"fruit\": 9}, {\"hits\": 2}, {\"hits\": 0}]", "needs \"fruit\""},
        {GOALS ", \"seconds\": 20", "seconds: the goal says"},
        {GOALS ", \"arena\": {\"rain\": 50}", "arena.rain"},
        {GOALS ", \"arena\": {\"ledges\": [{\"x\": 0, \"y\": 5, \"w\": 40}]}", "arena.ledges[0].y"},
        {GOALS ", \"cues\": [{\"send\": \"piano\"}]", "cues[0].send"},
        {GOALS ", \"cues\": [null]", "cues[0]"},
        {GOALS ", \"cues\": [{\"send\": \"pebble\", \"every\": 0}]", "cues[0].every"},
        {GOALS ", \"cues\": [{\"send\": \"pebble\", \"x\": 9, \"aim\": \"player\"}]", "not both"},
        {GOALS ", \"cues\": [{\"send\": \"pebble\", \"aim\": \"guarded\"}]", "no \"guard\""},
        {GOALS ", \"cues\": [{\"send\": \"pebble\", \"from\": \"beast\"}]", "no \"beast\""},
        {GOALS ", \"cues\": [{\"send\": \"pebble\", \"every\": 1, \"count\": 3, \"pause\": 0.5}]",
         "not over"},
        {GOALS ", \"beast\": {\"moves\": [{}, {\"move\": \"charge\"}]}",
         "moves[1]: a charge needs a warning"},
        {GOALS ", \"beast\": {\"moves\": [{}]}, \"nest\": {\"x\": 50}", "leave one out"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(parse(cases[i][0], &error));
        assert_text_contains(error.text, "mine.json");
        assert_text_contains(error.text, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stage_is_known_by_its_number_and_reads_back_as_it_is_sent),
        cmocka_unit_test(a_stage_needs_only_goals_and_a_name_does_not_make_it_the_games_own),
        cmocka_unit_test(a_stage_of_format_1_opens_whole),
        cmocka_unit_test(a_mistake_is_named_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
