#include "tests/support/check.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/store/scores.h"
#include "shared/platform/time.h"
#include "tests/support/home.h"
#include "tests/support/scratch.h"

#define FILE_NAME ".local/share/caveman/scores.json"

static const ScoreBoard VOLCANO = {"survival", "Volcano", false};

static ScoreTable load(ScoreBoard board) {
    ScoreTable table;
    Error error;
    if (!scores_load(&board, &table, &error)) {
        fail_msg("%s", error.text);
    }
    return table;
}

static bool try_add(ScoreBoard board, int32_t points, int *place) {
    Score score = {.names = {"Ugg"}, .score = points, .ticks = 60};
    ScoreTable table;
    Error error;
    return scores_add(&board, &score, &table, place, &error);
}

static int add(ScoreBoard board, int32_t points) {
    int place = NO_PLACE;
    assert_true(try_add(board, points, &place));
    return place;
}

TEST(format_1_opens) {
    home_copy_fixture(FILE_NAME, "scores-1.json");
    ScoreTable table = load(VOLCANO);
    assert_int_equal(table.count, 2);
    assert_string_equal(table.items[0].names[0], "Grug");
    assert_string_equal(table.items[0].names[1], "小石");
    assert_int_equal(table.items[0].score, 5200);
    assert_int_equal(table.items[0].ticks, 14400);
    assert_string_equal(table.items[0].date, "2026-12-24");
    assert_string_equal(table.items[1].names[1], "");
    assert_int_equal(load((ScoreBoard){"survival", "volcano", true}).items[0].score, 7000);
}

TEST(the_ten_best_stay_and_a_tie_goes_to_the_older) {
    for (int i = 1; i <= SCORES_KEPT; i++) {
        assert_int_equal(add(VOLCANO, i * 100), 0);
    }
    assert_int_equal(add(VOLCANO, 100), NO_PLACE);
    assert_int_equal(add(VOLCANO, 900), 2);
    ScoreTable table = load(VOLCANO);
    assert_int_equal(table.count, SCORES_KEPT);
    assert_int_equal(table.items[0].score, 1000);
    assert_int_equal(table.items[SCORES_KEPT - 1].score, 200);
    assert_int_equal(strlen(table.items[0].date), strlen("YYYY-MM-DD"));
}

TEST(each_mode_level_and_pace_has_its_own_table) {
    ScoreBoard boards[] = {VOLCANO,
                           {"survival", "Volcano", true},
                           {"survival", "../\"洞\"", false},
                           {"versus", "Volcano", false}};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(load(boards[i]).count, 0);
        add(boards[i], i);
    }
    for (int i = 0; i < 4; i++) {
        assert_int_equal(load(boards[i]).count, 1);
        assert_int_equal(load(boards[i]).items[0].score, i);
    }
}

TEST(unknown_keys_survive_at_every_depth) {
    home_write(FILE_NAME, "{\"x\": 1, \"Boards\": [{\"mode\": \"survival\", \"level\": \"Volcano\","
                          "\"y\": 2, \"scores\": [{\"score\": 1, \"z\": 3}, {\"score\": 9}]}]}");
    assert_int_equal(add(VOLCANO, 5), 1);
    assert_int_equal(load(VOLCANO).items[2].score, 1);
    home_expect(FILE_NAME, "\"x\": 1");
    home_expect(FILE_NAME, "\"y\": 2");
    home_expect(FILE_NAME, "\"z\": 3");
}

TEST(a_damaged_file_is_kept_and_the_new_score_saved) {
    const char *damaged = "{\"boards\": [{\"mode\": \"m\", \"level\": \"l\", \"scores\": [{}]}]}";
    home_write(FILE_NAME, damaged);
    ScoreTable table;
    Error warning;
    int place = NO_PLACE;
    assert_false(scores_add(&VOLCANO, &(Score){.score = 7}, &table, &place, &warning));
    assert_text_contains(warning.text, "boards[0].scores[0].score");
    home_expect(FILE_NAME ".bad", damaged);
    assert_int_equal(load(VOLCANO).items[0].score, 7);
}

TEST(a_table_edited_by_hand_is_found_and_its_dates_are_whole) {
    home_write(FILE_NAME, "{'boards': [{'mode': 'Survival.', 'level': 'volcano',"
                          "'scores': [{'score': 9, 'date': '24 December 2026'}]}]}");
    assert_string_equal(load(VOLCANO).items[0].date, "24 December 2026");
}

TEST(one_bad_score_costs_no_others) {
    const char *damaged =
        "{\"boards\": [{\"level\": \"no mode\"}, {\"mode\": \"survival\", \"level\": \"Volcano\","
        "\"scores\": [{\"score\": 9}, {\"score\": \"lots\"}, {\"score\": 4}]}]}";
    home_write(FILE_NAME, damaged);
    ScoreTable table;
    Error warning;
    assert_false(scores_load(&VOLCANO, &table, &warning));
    assert_text_contains(warning.text, "scores.json.bad");
    assert_int_equal(table.count, 2);
    home_expect(FILE_NAME ".bad", damaged);
    assert_int_equal(load(VOLCANO).items[1].score, 4);
}

TEST(a_score_that_cannot_be_saved_is_still_shown) {
    home_write(FILE_NAME, "{\"format\": 2}");
    int place = NO_PLACE;
    assert_false(try_add(VOLCANO, 7, &place));
    assert_int_equal(place, 0);
    home_expect(FILE_NAME, "{\"format\": 2}");
}

/* Another game, which saves the scores from `first` to `last`. */
static pid_t start_game(int first, int last) {
    pid_t game = fork();
    assert_true(game >= 0);
    if (game == 0) {
        int place = NO_PLACE;
        while (first <= last && try_add(VOLCANO, first, &place)) {
            first++;
        }
        _exit(first <= last);
    }
    return game;
}

TEST(games_that_save_at_once_lose_nothing) {
    pid_t games[SCORES_KEPT / 2];
    for (int i = 0; i < SCORES_KEPT / 2; i++) {
        games[i] = start_game(2 * i, 2 * i + 1);
    }
    for (int i = 0; i < SCORES_KEPT / 2; i++) {
        int status = -1;
        waitpid(games[i], &status, 0);
        assert_int_equal(status, 0);
    }
    assert_int_equal(load(VOLCANO).count, SCORES_KEPT);
}

TEST(a_kill_while_saving_loses_nothing) {
    int best = 0;
    add(VOLCANO, best);
    for (int i = 0; i < 10; i++) {
        pid_t game = start_game(best + 1, best + 100000);
        while (load(VOLCANO).items[0].score == best && waitpid(game, NULL, WNOHANG) == 0) {
            platform_sleep_us(100 * i + 100); /* so the kill falls at different points */
        }
        assert_int_equal(kill(game, SIGKILL), 0);
        waitpid(game, NULL, 0);
        ScoreTable table = load(VOLCANO);
        assert_true(table.items[0].score > best);
        best = table.items[0].score;
        assert_int_equal(table.items[1].score, best - 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(format_1_opens),
        HOME_TEST(the_ten_best_stay_and_a_tie_goes_to_the_older),
        HOME_TEST(each_mode_level_and_pace_has_its_own_table),
        HOME_TEST(unknown_keys_survive_at_every_depth),
        HOME_TEST(a_damaged_file_is_kept_and_the_new_score_saved),
        HOME_TEST(a_table_edited_by_hand_is_found_and_its_dates_are_whole),
        HOME_TEST(one_bad_score_costs_no_others),
        HOME_TEST(a_score_that_cannot_be_saved_is_still_shown),
        HOME_TEST(games_that_save_at_once_lose_nothing),
        HOME_TEST(a_kill_while_saving_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
