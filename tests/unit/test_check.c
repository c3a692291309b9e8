#include "tests/support/check.h"

#include <string.h>

#include "shared/rules/check.h"

static FindingList run(const Level *level, uint32_t seed) {
    Check *check = check_begin(level, seed);
    for (int before = 0; check_advance(check); before = check_progress(check)) {
        assert_in_range(check_progress(check), before, 99);
    }
    assert_int_equal(check_progress(check), 100);
    assert_false(check_advance(check));
    FindingList findings = *check_findings(check);
    check_free(check);
    return findings;
}

static FindingList check_text(const char *text) {
    Error error;
    Level *level = level_parse(text, strlen(text), "test", &error);
    assert_non_null(level);
    FindingList findings = run(level, 1);
    level_free(level);
    return findings;
}

TEST(nothing_is_wrong_with_the_built_in_levels) {
    LevelList levels = {0};
    Error error;
    assert_true(level_list_add_built_in(&levels, &error));
    for (int i = 0; i < levels.count; i++) {
        assert_string_equal(run(levels.items[i], 1).items[0].text, "");
    }
    level_list_free(&levels);
}

TEST(a_ledge_is_out_of_reach_only_if_nothing_leads_to_it) {
    FindingList found = check_text("{\"ledges\": [{\"x\": 130, \"y\": 166, \"w\": 60},"
                                   "{\"x\": 140, \"y\": 118, \"w\": 40}]}");
    assert_int_equal(found.count, 1);
    assert_int_equal(found.items[0].fault, FAULT_LEDGE_OUT_OF_REACH);
    assert_int_equal(found.items[0].index, 1);
    assert_memory_equal(&found.items[0].area, (&(FindingArea){140, 118, 40, 8}),
                        sizeof(FindingArea));

    assert_int_equal(check_text("{\"ledges\": [{\"x\": 140, \"y\": 118, \"w\": 40}],"
                                "\"geysers\": [{\"x\": 160}]}")
                         .count,
                     0);
    /* A ledge that is itself out of reach is no step to another. */
    assert_int_equal(check_text("{\"ledges\": [{\"x\": 130, \"y\": 150, \"w\": 60},"
                                "{\"x\": 140, \"y\": 118, \"w\": 40}]}")
                         .count,
                     2);
}

TEST(a_roof_is_always_safe_unless_there_are_boulders) {
    FindingList found = check_text(
        "{\"ledges\": [{\"x\": 130, \"y\": 172, \"w\": 60}], \"rocks\": {\"pebble\": 1}}");
    assert_int_equal(found.count, 1);
    assert_int_equal(found.items[0].fault, FAULT_SAFE_SPOT);
    FindingArea area = found.items[0].area;
    assert_in_range(area.x, 128, 144);
    assert_in_range(area.x + area.width, 176, 192);
    assert_int_equal(area.y + area.height, 208);

    assert_int_equal(check_text("{\"ledges\": [{\"x\": 130, \"y\": 172, \"w\": 60}]}").count, 0);
    assert_int_equal(check_text("{\"rain\": 25, \"rocks\": {\"pebble\": 1}}").count, 0);
}

/* Under a roof there is no rain to strike at the rival. */
TEST(the_favoured_side_is_named) {
    FindingList found = check_text(
        "{\"ledges\": [{\"x\": 0, \"y\": 172, \"w\": 150}], \"rocks\": {\"pebble\": 1}}");
    assert_int_equal(found.items[0].fault, FAULT_SIDE_FAVOURED);
    assert_int_equal(found.items[0].index, 1);
    assert_int_equal(found.items[0].area.x, 160);
    assert_non_null(strstr(found.items[0].text, "right side"));
}

TEST(an_arena_that_is_nearly_mirrored_is_played_and_found_fair) {
    assert_int_equal(check_text("{\"ledges\": [{\"x\": 131, \"y\": 172, \"w\": 60}]}").count, 0);
}

TEST(the_wave_that_cannot_be_beaten_is_named) {
    FindingList found = check_text(
        "{\"kind\": \"village\", \"village\": [9, 6], \"paths\": [[[0, 6], [9, 6]]], \"waves\": ["
        "{\"spawns\": [{\"enemyType\": \"goblin\", \"count\": 2}]},"
        "{\"spawns\": [{\"enemyType\": \"mammoth\", \"count\": 40, \"interval\": 0.1}]},"
        "{\"spawns\": [{\"enemyType\": \"goblin\", \"count\": 2}]}]}");
    assert_int_equal(found.count, 1);
    assert_int_equal(found.items[0].fault, FAULT_WAVE_UNBEATEN);
    assert_int_equal(found.items[0].index, 1);
    assert_non_null(strstr(found.items[0].text, "wave 2."));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_wrong_with_the_built_in_levels),
        cmocka_unit_test(a_ledge_is_out_of_reach_only_if_nothing_leads_to_it),
        cmocka_unit_test(a_roof_is_always_safe_unless_there_are_boulders),
        cmocka_unit_test(the_favoured_side_is_named),
        cmocka_unit_test(an_arena_that_is_nearly_mirrored_is_played_and_found_fair),
        cmocka_unit_test(the_wave_that_cannot_be_beaten_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
