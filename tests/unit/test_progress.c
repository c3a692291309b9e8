/* The Journey's progress, as it is kept, exported and imported. */
#include <stdlib.h>
#include <string.h>

#include "client/store/progress.h"
#include "tests/support/check.h"
#include "tests/support/home.h"
#include "tests/support/scratch.h"

#define FILE_NAME ".local/share/caveman/journey.json"

static bool import(Progress *progress, const char *text, Error *error) {
    return progress_import(progress, text, strlen(text), "theirs.json", error);
}

TEST(a_file_of_format_1_opens_whole) {
    home_copy_fixture(FILE_NAME, "journey-1.json");
    Progress progress = {.day = "2027-01-31"};
    Error warning;
    assert_true(progress_load(&progress, &warning));
    assert_true(progress.goals[0] == 7 && progress.goals[1] == 5 && progress.goals[2] == 1);
    assert_true(progress_stars(&progress) == 6 && progress_reach(&progress) == 4);
    assert_true(progress.hats[0] == 1 && progress.hats[1] == NO_HAT && progress.rain_best == 1250);
}

TEST(two_games_that_save_lose_none_of_each_others_stars) {
    Progress first = {.goals = {3}, .day = "2027-01-31", .rain_best = 900};
    Progress second = {.goals = {5, 1}, .day = "2027-01-31", .rain_best = 200};
    Progress later = {.day = "2027-01-31"};
    Error warning;
    assert_true(progress_save(&first, &warning) && progress_save(&second, &warning));
    assert_true(progress_load(&later, &warning));
    assert_true(later.goals[0] == 7 && later.goals[1] == 1 && later.rain_best == 900);
}

TEST(a_damaged_file_is_set_aside_and_what_is_sound_in_it_is_used) {
    home_write(
        FILE_NAME,
        "{\"stages\": {\"1\": [true, true], \"2\": \"all\"}, \"rain\": {\"a\": 7, \"b\": []}}");
    Progress progress = {.day = "a"};
    Error warning;
    assert_false(progress_load(&progress, &warning));
    assert_text_contains(warning.text, "journey.json.bad");
    home_expect(FILE_NAME ".bad", "\"all\"");
    assert_true(progress.goals[0] == 3 && progress.goals[1] == 0 && progress.rain_best == 7);

    home_write(FILE_NAME, "{\"stages\": {\"1\": [tr");
    assert_false(progress_save(&progress, &warning));
    home_expect(FILE_NAME ".bad.2", "[tr");
    Progress later = {0};
    assert_true(progress_load(&later, &warning) && later.goals[0] == 3);
}

TEST(a_newer_file_is_left_alone) {
    home_write(FILE_NAME, "{\"format\": 2, \"stages\": \"elsewhere\"}");
    Progress progress = {.goals = {1}};
    Error warning;
    assert_false(progress_save(&progress, &warning));
    assert_text_contains(warning.text, "newer");
    home_expect(FILE_NAME, "{\"format\": 2, \"stages\": \"elsewhere\"}");
    assert_int_equal(progress.goals[0], 1);
}

TEST(an_export_brings_everything_back_and_takes_nothing_away) {
    home_copy_fixture(FILE_NAME, "journey-1.json");
    Progress progress = {0};
    Error error;
    assert_true(progress_load(&progress, &error));
    char *text = progress_export(&progress);
    assert_true(progress_is_file(text, strlen(text)));

    home_write(FILE_NAME, "{\"stages\": {\"2\": [true, true]}, \"rain\": {\"2027-01-30\": 5000}}");
    Progress elsewhere = {0};
    assert_true(import(&elsewhere, text, &error));
    free(text);
    assert_true(elsewhere.goals[0] == 7 && elsewhere.goals[1] == 7 && elsewhere.hats[0] == 1);
    home_expect(FILE_NAME, "\"2027-01-30\": 5000");
    home_expect(FILE_NAME, "\"2027-01-31\": 1250");
}

TEST(a_bad_import_changes_nothing) {
    Progress progress = {0};
    Error error;
    assert_false(import(&progress, "{\"format\": 2, \"stages\": {\"1\": [true]}}", &error));
    assert_text_contains(error.text, "newer");
    assert_false(import(&progress, "{\"stages\": {\"1\": [true], \"2\": [7]}}", &error));
    assert_text_contains(error.text, "theirs.json: stages.2[0]");
    assert_true(progress_stars(&progress) == 0 && !home_has(FILE_NAME));
    assert_false(progress_is_file("{\"kind\": \"stage\"}", 17));
}

TEST(only_an_earned_hat_is_worn) {
    home_write(FILE_NAME,
               "{\"stages\": {\"1\": [true, true, true]}, \"hats\": [\"crown\", \"Leaf\"]}");
    Progress progress = {0};
    Error warning;
    assert_true(progress_load(&progress, &warning));
    assert_true(progress.hats[0] == NO_HAT && progress.hats[1] == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_file_of_format_1_opens_whole),
        HOME_TEST(two_games_that_save_lose_none_of_each_others_stars),
        HOME_TEST(a_damaged_file_is_set_aside_and_what_is_sound_in_it_is_used),
        HOME_TEST(a_newer_file_is_left_alone),
        HOME_TEST(an_export_brings_everything_back_and_takes_nothing_away),
        HOME_TEST(a_bad_import_changes_nothing),
        HOME_TEST(only_an_earned_hat_is_worn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
