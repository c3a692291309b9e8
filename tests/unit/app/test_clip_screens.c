/* Saving a clip from the game, and the level from the viewer. tests/e2e/client/test_clips.py
 * decodes the files. */
#include "tests/support/check.h"

#include "client/screens/replays/viewer_timeline.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"

#define FIXTURE(mode) CAVEMAN_SOURCE_DIR "/tests/fixtures/" mode "-1.cavereplay"

static Driver open_viewer(const char *replay) {
    Launch launch = driver_launch(START_REPLAY);
    launch.replay = replay;
    return driver_start(launch);
}

static const ViewerScreen *viewer_of(const Driver *game) {
    return stack_top(&game->app->stack)->state;
}

static int saved_clips(void) {
    char folder[PATH_SIZE];
    Error error;
    assert_true(files_data_path(folder, "pictures", &error));
    FileList list = files_list(folder, ".gif");
    int count = list.count;
    files_list_free(&list);
    return count;
}

/* One is added in each of the game's frames, and the press has had the first. */
static int frames_until_saved(Driver *game) {
    int frames = 1;
    for (; game->app->requests.clip; frames++) {
        driver_frames(game, 1);
    }
    return frames;
}

TEST(two_presses_save_the_stretch_between_them_while_the_replay_plays_on) {
    Driver game = open_viewer(FIXTURE("survival"));
    driver_press(&game, KEY_C);
    driver_press(&game, KEY_C);
    assert_true(driver_has_toast(&game, "First play on"));
    driver_frames(&game, 58);
    driver_press(&game, KEY_C);
    int32_t tick = playback_tick(viewer_of(&game)->playback);
    assert_int_equal(saved_clips(), 0);
    assert_in_range(frames_until_saved(&game), 24, 26);
    assert_true(playback_tick(viewer_of(&game)->playback) > tick + 20);
    assert_int_equal(saved_clips(), 1);
    assert_true(driver_has_toast(&game, ".gif"));
    driver_stop(&game);
}

TEST(a_mouse_marks_backwards_up_to_the_limit_and_esc_only_cancels) {
    Driver game = open_viewer(FIXTURE("survival"));
    driver_click(&game, VIEWER_TRACK.x + VIEWER_TRACK.width - 10, VIEWER_TRACK.y);
    driver_click(&game, SCREEN_WIDTH / 2, SCENE_HUD_HEIGHT + 8);
    driver_click(&game, VIEWER_TRACK.x, VIEWER_TRACK.y);
    assert_true(viewer_of(&game)->marking);
    Stretch stretch = viewer_stretch(viewer_of(&game));
    assert_int_equal(stretch.to, viewer_of(&game)->marked_tick);
    assert_int_equal(stretch.to - stretch.from, 30 * TICKS_PER_SECOND);
    driver_press(&game, KEY_ESCAPE);
    assert_string_equal(driver_screen(&game), "viewer");
    assert_false(viewer_of(&game)->marking || game.app->requests.clip);
    driver_stop(&game);
}

TEST(a_pad_clips_the_ending_and_quitting_does_not_lose_it) {
    Driver game = open_viewer(FIXTURE("survival"));
    int pad = driver_plug_pad(&game);
    driver_click(&game, VIEWER_TRACK.x + VIEWER_TRACK.width, VIEWER_TRACK.y);
    driver_pad_press(&game, pad, PAD_WEST);
    driver_pad_press(&game, pad, PAD_WEST);
    assert_true(driver_has_toast(&game, "still being saved"));
    driver_press(&game, KEY_ESCAPE);
    driver_stop(&game);
    assert_int_equal(saved_clips(), 1);
}

TEST(one_key_on_the_result_saves_the_knockout_though_the_rematch_begins) {
    Driver game = driver_start(driver_launch_quick(START_LOCAL));
    driver_skip_to(&game, "result");
    driver_frames(&game, 61);
    driver_press(&game, KEY_C);
    driver_press(&game, KEY_RETURN);
    frames_until_saved(&game);
    assert_string_equal(driver_screen(&game), "game");
    assert_int_equal(saved_clips(), 1);
    driver_stop(&game);
}

TEST(the_viewer_offers_to_keep_a_level_until_it_is_kept) {
    Driver game = open_viewer(FIXTURE("village"));
    assert_true(viewer_of(&game)->level_is_new);
    driver_pad_press(&game, driver_plug_pad(&game), PAD_RIGHT_SHOULDER);
    assert_false(viewer_of(&game)->level_is_new);
    driver_stop(&game);
    game = open_viewer(FIXTURE("village"));
    assert_false(viewer_of(&game)->level_is_new);
    driver_stop(&game);
}

TEST(a_clip_that_cannot_be_saved_is_told) {
    home_write(".local/share/caveman/pictures", "in the way");
    Driver game = open_viewer(FIXTURE("survival"));
    driver_press(&game, KEY_C);
    driver_frames(&game, 40);
    driver_press(&game, KEY_C);
    frames_until_saved(&game);
    assert_true(driver_has_toast(&game, "pictures"));
    assert_false(driver_has_toast(&game, "Saved"));
    driver_stop(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(two_presses_save_the_stretch_between_them_while_the_replay_plays_on),
        HOME_TEST(a_mouse_marks_backwards_up_to_the_limit_and_esc_only_cancels),
        HOME_TEST(a_pad_clips_the_ending_and_quitting_does_not_lose_it),
        HOME_TEST(one_key_on_the_result_saves_the_knockout_though_the_rematch_begins),
        HOME_TEST(the_viewer_offers_to_keep_a_level_until_it_is_kept),
        HOME_TEST(a_clip_that_cannot_be_saved_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
