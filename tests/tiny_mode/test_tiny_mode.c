/* The unchanged game, with a mode that nothing outside this folder has heard of. */
#include "tests/support/check.h"

#include "client/store/saved_replays.h"
#include "shared/base/numbers.h"
#include "shared/replay/verify.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"
#include "tests/tiny_mode/rules/tug.h"
#include "tests/tiny_mode/view/tug_view.h"

enum {
    PULLS = 4
};

static void add_level(void) {
    home_write(".local/share/caveman/levels/vine.json", "{\"kind\": \"rope\"}");
}

static bool shows_block(const Driver *game, int seat, int pull) {
    Rect block = tug_block(seat, pull);
    static Canvas expected;
    canvas_fill(&expected, block, palette_seat_color(seat));
    return app_canvas(game->app)->pixels[block.y][block.x] == expected.pixels[block.y][block.x];
}

static void choose_in_lobby(Driver *guest, const Driver *host) {
    const Choices *next = &host->app->current.room.next;
    driver_press(guest, KEY_TAB);
    assert_null(driver_row(guest, "Pulls to win"));
    driver_go_to(guest, "Mode");
    driver_press(guest, KEY_LEFT);
    DRIVER_UNTIL(guest, driver_row(guest, "Pulls to win"));
    assert_null(driver_row(guest, "Rounds to win"));
    assert_string_equal(driver_row(guest, "Rope")->value, "vine");
    driver_go_to(guest, "Pulls to win");
    driver_press(guest, KEY_RIGHT);
    DRIVER_UNTIL(guest, option_get(&next->values, &pulls_option, NO_SEAT) == PULLS);
    driver_press(guest, KEY_ESCAPE);
}

static void play_online(void) {
    Driver host = driver_start(driver_launch(START_HOST));
    DRIVER_UNTIL(&host, driver_is_on(&host, "lobby"));
    Launch launch = driver_launch(START_JOIN);
    launch.address = "127.0.0.1";
    Driver guest = driver_start_beside(&host, launch);
    DRIVER_UNTIL(&guest, driver_is_on(&guest, "lobby"));
    choose_in_lobby(&guest, &host);
    driver_press(&guest, KEY_RETURN);
    driver_press(&host, KEY_RETURN);
    DRIVER_UNTIL(&guest, driver_is_on(&guest, "game") && driver_status(&guest).tick > 0);

    for (int pull = 0; pull < PULLS - 1; pull++) {
        assert_false(shows_block(&host, 1, pull));
        driver_press(&guest, KEY_F);
        DRIVER_UNTIL(&host, shows_block(&host, 1, pull));
    }
    assert_string_equal(driver_screen(&host), "game");
    driver_press(&guest, KEY_F);
    DRIVER_UNTIL(&host, driver_is_on(&host, "result") && driver_is_on(&guest, "result"));
    assert_int_equal(driver_status(&host).winner, 1);
    assert_int_equal(tug_pulls_shown, 2 * PULLS);
    driver_stop(&guest);
    driver_stop(&host);
}

static void check_recording(const char *path) {
    Error error;
    Replay *replay = replay_open(path, &error);
    assert_non_null(replay);
    assert_ptr_equal(replay_summary(replay)->mode, &tug_mode);
    int count = 0;
    const ReplayMark *marks = replay_marks(replay, &count);
    assert_int_equal(count, PULLS);
    assert_true(marks[0].kind == EVENT_PULL && marks[0].seat == 1);
    assert_int_equal(replay_verify(replay, replay_summary(replay)->rules_fingerprint), VERIFY_SAME);
    replay_close(replay);
}

static void watch_recording(const char *path) {
    Launch launch = driver_launch(START_REPLAY);
    launch.replay = path;
    tug_pulls_shown = 0;
    Driver viewer = driver_start(launch);
    assert_false(shows_block(&viewer, 1, PULLS - 1));
    DRIVER_UNTIL(&viewer, shows_block(&viewer, 1, PULLS - 1) && tug_pulls_shown == PULLS);
    driver_stop(&viewer);
}

TEST(it_is_chosen_played_online_drawn_recorded_and_replayed) {
    add_level();
    play_online();
    SavedReplays saved;
    Error error;
    assert_true(saved_replays_list(&saved, &error));
    assert_int_equal(saved.count, 2); /* one from each side */
    check_recording(saved.items[0].path);
    watch_recording(saved.items[0].path);
    saved_replays_free(&saved);
}

TEST(its_option_is_on_the_command_line) {
    add_level();
    char *arguments[] = {"caveman", "--mute", "--mode", "tug", "--pulls", "7", "--host", NULL};
    Launch launch;
    ExitCode code;
    assert_true(launch_read(COUNT_OF(arguments) - 1, arguments, &launch, &code));
    Driver game = driver_start(launch);
    DRIVER_UNTIL(&game, driver_is_on(&game, "lobby"));
    driver_press(&game, KEY_TAB);
    assert_string_equal(driver_row(&game, "Pulls to win")->value, "7");
    assert_true(driver_row(&game, "Pulls to win")->disabled);
    driver_stop(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(it_is_chosen_played_online_drawn_recorded_and_replayed),
        HOME_TEST(its_option_is_on_the_command_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
