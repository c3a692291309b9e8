/* The list of replays and the viewer, on a match that the game has just recorded. */
#include "tests/support/check.h"

#include "client/screens/replays/viewer_timeline.h"
#include "client/store/saved_replays.h"
#include "shared/modes/arena/options.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"

/* Plays a match, and opens the list. */
static Driver record_a_match(int32_t *last_tick) {
    Launch launch = driver_launch(START_LOCAL);
    option_set(&launch.server.values, &rounds_option, NO_SEAT, 1);
    Driver game = driver_start(launch);
    driver_skip_to(&game, "result");
    *last_tick = driver_status(&game).tick;
    driver_frames(&game, 61);
    driver_press(&game, KEY_ESCAPE);
    driver_choose(&game, "Replays");
    assert_int_equal(game.app->stack.menu.count, 1);
    return game;
}

static int32_t tick_shown(const Driver *game) {
    return playback_tick(((const ViewerScreen *)stack_top(&game->app->stack)->state)->playback);
}

static void expect_ticks_in_40_frames(Driver *game, int ticks) {
    int32_t before = tick_shown(game);
    driver_frames(game, 40);
    assert_in_range(tick_shown(game) - before + 1, ticks, ticks + 2);
}

TEST(a_replay_can_be_marked_to_keep_and_still_plays) {
    int32_t last_tick;
    Driver game = record_a_match(&last_tick);
    driver_press(&game, KEY_TAB);
    assert_non_null(game.app->stack.menu.rows[0].icon);
    SavedReplays saved;
    Error error;
    assert_true(saved_replays_list(&saved, &error));
    assert_true(saved.count == 1 && saved.items[0].kept);
    saved_replays_free(&saved);
    driver_press(&game, KEY_RETURN);
    assert_string_equal(driver_screen(&game), "viewer");
    driver_stop(&game);
}

TEST(the_viewer_changes_speed_steps_and_seeks) {
    int32_t last_tick;
    Driver game = record_a_match(&last_tick);
    driver_press(&game, KEY_RETURN);
    expect_ticks_in_40_frames(&game, 40);
    for (int i = 0; i < 5; i++) {
        driver_press(&game, KEY_DOWN);
    }
    expect_ticks_in_40_frames(&game, 10);
    for (int i = 0; i < 7; i++) {
        driver_press(&game, KEY_UP);
    }
    expect_ticks_in_40_frames(&game, 320);

    driver_press(&game, KEY_SPACE);
    expect_ticks_in_40_frames(&game, 0);
    int32_t tick = tick_shown(&game);
    driver_press(&game, KEY_LEFT);
    assert_int_equal(tick_shown(&game), tick - 1);
    driver_press(&game, KEY_RIGHT);
    assert_int_equal(tick_shown(&game), tick);

    const Rect track = VIEWER_TRACK;
    driver_click(&game, track.x + track.width / 2, track.y);
    assert_int_equal(tick_shown(&game), last_tick / 2);
    driver_click(&game, track.x + track.width, track.y);
    assert_int_equal(tick_shown(&game), last_tick);
    driver_press(&game, KEY_RETURN); /* from the end, it starts over */
    assert_true(tick_shown(&game) < 20);
    driver_press(&game, KEY_TAB);
    assert_true(tick_shown(&game) > 60); /* past the countdown, to just before the first hit */
    driver_stop(&game);
}

TEST(a_file_that_is_no_replay_is_listed_and_explained) {
    home_write(".local/share/caveman/replays/junk.cavereplay", "this is no replay");
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_choose(&game, "Replays");
    driver_choose(&game, "Cannot be read");
    assert_string_equal(driver_screen(&game), "dialog");
    driver_press(&game, KEY_RETURN);
    assert_string_equal(driver_screen(&game), "replays");
    driver_stop(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_replay_can_be_marked_to_keep_and_still_plays),
        HOME_TEST(the_viewer_changes_speed_steps_and_seeks),
        HOME_TEST(a_file_that_is_no_replay_is_listed_and_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
