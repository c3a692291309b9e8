/* What a link does, and what a page's user does by touch and with files. */
#include "tests/support/check.h"

#include <string.h>

#include "client/store/saved_replays.h"
#include "server/level_files.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"

static Driver host_with(const char *password) {
    Launch launch = driver_launch(START_HOST);
    launch.server.password = password;
    Driver host = driver_start(launch);
    host.testbed->network->hosted.serves_page = true;
    DRIVER_UNTIL(&host, driver_is_on(&host, "lobby"));
    return host;
}

TEST(the_lobby_copies_its_link_and_a_pasted_one_joins_as_its_fragment_says) {
    Driver host = host_with("a b");
    driver_press(&host, KEY_C);
    assert_string_equal(host.testbed->copied, "http://127.0.0.1:22830/");

    Driver guest = driver_start_beside(&host, driver_launch(START_TITLE));
    driver_choose(&guest, "Join");
    driver_choose(&guest, "Type an address");
    app_set_typed(guest.app, "http://127.0.0.1:22830/#pass=a%20b&name=%3Cb%3EZo%C3%AB&room=0");
    driver_press(&guest, KEY_RETURN);
    DRIVER_UNTIL(&guest, !driver_is_on(&guest, "connecting"));
    assert_string_equal(driver_screen(&guest), "lobby");
    assert_string_equal(guest.app->current.room.seats[1].name, "<b>Zoë");
    assert_string_equal(guest.app->preferences.settings.last_address, "127.0.0.1:22830");

    Driver watcher = driver_join(&host, "http://127.0.0.1:22830/#watch&pass=a%20b", "");
    DRIVER_UNTIL(&host, host.app->current.room.spectators == 1);
    driver_stop(&watcher);
    driver_stop(&guest);
    driver_stop(&host);
}

TEST(a_finger_gets_word_buttons_and_no_news_of_a_gamepad) {
    Driver host = host_with(NULL);
    driver_send(&host, (InputEvent){.kind = INPUT_EVENT_PAD_ADDED, .pad = 9, .touch = true});
    driver_frames(&host, 1);
    assert_false(driver_has_toast(&host, "Gamepad"));
    int x = 0;
    while (hints_find(&host.app->stack.hints, host.app->display.art, x, SCREEN_HEIGHT - 1) !=
           COMMAND_CHAT) {
        assert_true(++x < SCREEN_WIDTH);
    }
    driver_send(&host, (InputEvent){.kind = INPUT_EVENT_POINTER_PRESS,
                                    .x = x,
                                    .y = SCREEN_HEIGHT - 1,
                                    .touch = true});
    assert_true(app_status(host.app).typing);
    assert_int_equal(host.app->input.device, DEVICE_TOUCH);
    app_set_typed(host.app, "你好");
    app_set_typed(host.app, "你好\n!");
    assert_string_equal(app_status(host.app).typed, "你好!");
    driver_stop(&host);
}

TEST(a_replay_or_a_level_that_is_handed_over_is_kept_once_and_junk_is_refused) {
    Driver game = driver_start(driver_launch(START_TITLE));
    size_t size = 0;
    Error error;
    char *replay = files_read(CAVEMAN_SOURCE_DIR "/tests/fixtures/versus-1.cavereplay", 1 << 20,
                              &size, &error);
    for (int i = 0; i < 2; i++) {
        app_open_file(game.app, "../../x", replay, size);
        assert_string_equal(driver_screen(&game), "viewer");
    }
    app_open_file(game.app, "cut", replay, 20);
    assert_string_equal(driver_screen(&game), "dialog");
    free(replay);
    SavedReplays saved;
    assert_true(saved_replays_list(&saved, &error));
    assert_true(saved.count == 1 && saved.items[0].kept);
    saved_replays_free(&saved);

    app_open_file(game.app, "../moon.json", "{\"rain\": 50}", 12);
    driver_press(&game, KEY_DOWN);
    driver_press(&game, KEY_RETURN);
    app_open_file(game.app, "junk.json", "{\"rain\": 5}", 11);
    LevelList levels = {0};
    assert_true(level_list_add_users(&levels, &error));
    assert_int_equal(levels.count, 1);
    assert_string_equal(levels.items[0]->name, "moon");
    level_list_free(&levels);
    driver_stop(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_lobby_copies_its_link_and_a_pasted_one_joins_as_its_fragment_says),
        HOME_TEST(a_finger_gets_word_buttons_and_no_news_of_a_gamepad),
        HOME_TEST(a_replay_or_a_level_that_is_handed_over_is_kept_once_and_junk_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
