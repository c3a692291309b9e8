/* What a newcomer expects without a manual: that Again means again, that a choice is made once, and
 * that each screen says what happened. */
#include "tests/support/check.h"

#include <string.h>

#include "client/screens/widgets/posters.h"
#include "client/store/saved_replays.h"
#include "shared/modes/arena/options.h"
#include "shared/modes/arena/world.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"

#define REPLAY_FIXTURE CAVEMAN_SOURCE_DIR "/tests/fixtures/versus-1.cavereplay"

static void play_to_result(Driver *game) {
    driver_skip_to(game, "result");
    DRIVER_UNTIL(game, game->app->stack.hints.count > 0);
}

static const char *hint_for(const Driver *game, CommandKind command) {
    const Hints *hints = &game->app->stack.hints;
    for (int i = 0; i < hints->count; i++) {
        if (hints->items[i].command == command) {
            return hints->items[i].label;
        }
    }
    return "";
}

static void press_with_alt(Driver *game, Key key) {
    driver_send(game, (InputEvent){.kind = INPUT_EVENT_KEY_DOWN, .key = key, .alt = true});
    driver_hold(game, key, false);
    driver_frames(game, 1);
}

TEST(again_after_a_loss_is_the_same_map) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_play_here(&game, "Village");
    driver_choose(&game, "Village alone");
    driver_press(&game, KEY_RETURN);
    play_to_result(&game);
    assert_false(driver_status(&game).won);
    assert_string_equal(hint_for(&game, COMMAND_START), "Again");
    driver_press(&game, KEY_RETURN);
    DRIVER_UNTIL(&game, driver_is_on(&game, "game"));
    assert_string_equal(game.app->current.view.level->name, "Meadow");
    driver_stop(&game);
}

TEST(the_pause_menu_restarts_on_the_same_level) {
    Driver game = driver_start(driver_launch_quick(START_LOCAL));
    DRIVER_UNTIL(&game, driver_status(&game).phase == PHASE_PLAYING);
    driver_press(&game, KEY_ESCAPE);
    driver_choose(&game, "Restart");
    driver_choose(&game, "Restart");
    DRIVER_UNTIL(&game, driver_is_on(&game, "game"));
    assert_int_equal(driver_status(&game).phase, PHASE_COUNTDOWN);
    assert_string_equal(game.app->current.view.level->name, "Volcano");
    play_to_result(&game);
    driver_stop(&game);
}

TEST(a_rematch_has_the_new_names) {
    Driver game = driver_start(driver_launch_quick(START_LOCAL));
    driver_press(&game, KEY_ESCAPE);
    driver_choose(&game, "Settings");
    for (int player = 0; player < SEAT_COUNT; player++) {
        driver_choose(&game, player == 0 ? "Your name" : "Player 2");
        driver_type(&game, player == 0 ? "Oona" : "Bo");
        driver_press(&game, KEY_RETURN);
    }
    driver_press(&game, KEY_ESCAPE);
    driver_press(&game, KEY_ESCAPE);
    play_to_result(&game);
    driver_press(&game, KEY_RETURN);
    DRIVER_UNTIL(&game, driver_is_on(&game, "game"));
    assert_string_equal(game.app->current.view.names[0], "Oona");
    assert_string_equal(game.app->current.view.names[1], "Bo");
    driver_stop(&game);
}

TEST(the_last_choices_come_back_unless_a_flag_fixes_them) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_play_here(&game, "Versus");
    driver_choose(&game, "Two players");
    driver_press(&game, KEY_TAB);
    driver_choose(&game, "Arena");
    driver_go_to(&game, "Rounds");
    for (int i = 0; i < 2; i++) {
        driver_press(&game, KEY_LEFT);
        driver_frames(&game, 5);
    }
    driver_choose(&game, "Oona");
    driver_frames(&game, 5);
    Choices chosen = game.app->current.room.next;
    assert_int_equal(option_get(&chosen.values, &rounds_option, NO_SEAT), 1);
    driver_stop(&game);

    game = driver_start(driver_launch(START_TITLE));
    driver_choose(&game, "Play here");
    driver_choose(&game, "Two players");
    assert_string_equal(game.app->current.room.next.level, chosen.level);
    assert_memory_equal(&game.app->current.room.next.values, &chosen.values, sizeof chosen.values);
    driver_stop(&game);

    Launch launch = driver_launch(START_HOST);
    Error error;
    assert_true(server_options_set(&launch.server, "rounds", "5", &error));
    game = driver_start(launch);
    DRIVER_UNTIL(&game, driver_is_on(&game, "lobby"));
    const Choices *hosted = &game.app->current.room.next;
    assert_string_equal(hosted->level, chosen.level);
    assert_int_equal(option_get(&hosted->values, &rounds_option, NO_SEAT), 5);
    assert_int_equal(option_get(&hosted->values, &hearts_option, 1),
                     HEARTS_DEFAULT); /* a guest's */
    driver_stop(&game);
}

TEST(the_mode_is_chosen_first_from_pictures_and_remembered) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_choose(&game, "Play here");
    assert_ptr_equal(driver_row(&game, "Mode"), &game.app->stack.menu.rows[0]);
    Rect pictures = menu_header(&game.app->stack.menu);
    driver_click(&game, pictures.x + pictures.width - POSTER_WIDTH / 2,
                 pictures.y + POSTER_HEIGHT / 2);
    driver_press(&game, KEY_RETURN);
    assert_string_equal(driver_screen(&game), "lobby");
    assert_string_equal(game.app->current.view.mode->name, "village");
    driver_stop(&game);

    game = driver_start(driver_launch(START_TITLE));
    driver_choose(&game, "Host");
    assert_string_equal(driver_row(&game, "Mode")->value, "Village");
    driver_stop(&game);
}

TEST(the_window_is_remembered_but_not_for_a_run_with_a_scale) {
    WindowPlace moved = {-30, 40, 900, 700, .positioned = true, .maximized = true};
    Driver game = driver_start(driver_launch(START_TITLE));
    assert_true(app_status(game.app).fitted);
    app_set_window_place(game.app, moved);
    DRIVER_UNTIL(&game, home_has(".config/caveman/settings.json"));
    driver_stop(&game);

    Launch launch = driver_launch(START_TITLE);
    launch.scale = 2;
    game = driver_start(launch);
    assert_int_equal(app_window_place(game.app).width, 640);
    app_set_window_place(game.app, (WindowPlace){.width = 500, .height = 500});
    driver_stop(&game);

    game = driver_start(driver_launch(START_TITLE));
    assert_true(window_place_equal(app_window_place(game.app), moved));
    driver_stop(&game);
}

TEST(the_desktops_shortcuts_are_not_taken_for_their_keys) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_go_to(&game, "Quit");
    press_with_alt(&game, KEY_RETURN);
    assert_true(app_status(game.app).fullscreen && !app_status(game.app).quit);
    driver_choose(&game, "Play here");
    driver_choose(&game, "Two players");
    press_with_alt(&game, KEY_TAB);
    assert_string_equal(driver_screen(&game), "lobby");
    driver_stop(&game);
}

TEST(taking_the_other_players_key_says_what_changed) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_choose(&game, "Settings");
    driver_choose(&game, "Change keys");
    driver_choose(&game, "Right");
    driver_press(&game, KEY_SLASH);
    assert_true(driver_has_toast(&game, "Player 2 had [/] for Swing / Sell, and now has [D]."));
    driver_choose(&game, "Set");
    driver_choose(&game, "Left");
    driver_press(&game, KEY_W);
    assert_true(driver_has_toast(&game, "Player 1 no longer has [W] for Jump / Up."));
    driver_stop(&game);
}

TEST(hints_are_in_the_letters_of_the_pad_in_hand) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_send(&game, (InputEvent){INPUT_EVENT_PAD_ADDED, .pad = 7, .letters = LETTERS_NINTENDO});
    int xbox = driver_plug_pad(&game);
    driver_go_to(&game, "Play here");
    driver_pad_press(&game, 7, PAD_SOUTH);
    assert_string_equal(driver_screen(&game), "play here");
    assert_string_equal(pad_cap(game.app->stack.hints.letters, "A"), "B");
    driver_pad_press(&game, xbox, PAD_DOWN);
    assert_string_equal(pad_cap(game.app->stack.hints.letters, "A"), "A");
    driver_pad_press(&game, xbox, PAD_SOUTH);
    driver_frames(&game, 5);
    assert_int_equal(input_pad_letters(&game.app->input, 0), LETTERS_NINTENDO);
    assert_int_equal(input_pad_letters(&game.app->input, 1), LETTERS_XBOX);
    driver_stop(&game);
}

TEST(losing_the_focus_pauses_a_local_match) {
    Driver game = driver_start(driver_launch_quick(START_LOCAL));
    driver_send(&game, (InputEvent){.kind = INPUT_EVENT_FOCUS_LOST});
    driver_frames(&game, 10);
    assert_string_equal(driver_screen(&game), "pause");
    driver_stop(&game);
}

/* A flash is dithered along the whole edge of the field. */
static bool shows_flash(const Driver *game) {
    int red = 0;
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        red += app_canvas(game->app)->pixels[SCREEN_HEIGHT - 1][x] == PALETTE[COLOR_RED];
    }
    return red > SCREEN_WIDTH / 8;
}

TEST(a_hit_flashes_in_a_match_but_not_behind_a_menu) {
    Driver game = driver_start(driver_launch_quick(START_LOCAL));
    DRIVER_UNTIL(&game, shows_flash(&game));
    driver_stop(&game);

    game = driver_start(driver_launch(START_TITLE));
    View demo;
    DRIVER_UNTIL(&game, game_view(game.app->demo.game, &demo));
    scene_take_event(game.app->display.scene, &demo,
                     &(Event){.kind = EVENT_HIT, .x = 100, .y = 100});
    driver_frames(&game, 1);
    assert_false(shows_flash(&game));
    driver_stop(&game);
}

static void expect_viewer_and_return(Driver *game) {
    assert_string_equal(driver_screen(game), "viewer");
    driver_frames(game, 30);
    driver_press(game, KEY_ESCAPE);
}

TEST(the_result_scores_and_replays_give_the_wave_the_outcome_and_the_replay) {
    Driver game = driver_start(driver_launch_quick(START_SOLO));
    play_to_result(&game);
    int wave = ((const ArenaWorld *)game.app->current.view.confirmed)->round;
    assert_string_equal(hint_for(&game, COMMAND_WATCH), "Replay");
    driver_press(&game, KEY_R);
    expect_viewer_and_return(&game);
    assert_string_equal(driver_screen(&game), "result");
    driver_stop(&game);

    /* A score's replay outlives newer ones. */
    for (int i = 0; i < SAVED_REPLAYS_NEWEST; i++) {
        char name[64];
        snprintf(name, sizeof name, ".local/share/caveman/replays/z%d.cavereplay", i);
        home_write(name, "");
    }
    game = driver_start(driver_launch(START_TITLE));
    char text[32];
    snprintf(text, sizeof text, "Lost in wave %d", wave);
    driver_choose(&game, "Scores");
    assert_non_null(strstr(driver_row(&game, " 1 Ugg")->value, text));
    driver_choose(&game, " 1 Ugg");
    expect_viewer_and_return(&game);
    driver_press(&game, KEY_ESCAPE);

    driver_choose(&game, "Replays");
    driver_go_to(&game, "Ugg");
    snprintf(text, sizeof text, "Wave %d", wave);
    assert_non_null(strstr(driver_row(&game, "Ugg")->value, "Lost"));
    assert_non_null(strstr(driver_row(&game, "Ugg")->help, text));
    driver_stop(&game);
}

TEST(a_dropped_replay_plays_unless_a_match_is_on) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_drop(&game, REPLAY_FIXTURE);
    expect_viewer_and_return(&game);
    driver_drop(&game, CAVEMAN_SOURCE_DIR "/tests");
    assert_string_equal(driver_screen(&game), "dialog");
    driver_press(&game, KEY_RETURN);
    driver_choose(&game, "Play here");
    driver_choose(&game, "Two players");
    driver_drop(&game, REPLAY_FIXTURE);
    expect_viewer_and_return(&game);
    assert_false(home_has(".local/share/caveman/replays/kept"));

    driver_press(&game, KEY_RETURN);
    DRIVER_UNTIL(&game, driver_is_on(&game, "game"));
    driver_drop(&game, REPLAY_FIXTURE);
    assert_true(driver_is_on(&game, "game") && driver_has_toast(&game, "under Replays"));
    driver_stop(&game);
}

TEST(a_level_is_installed_only_if_that_is_wanted) {
    static const char level[] = "{\"name\": \"100%s moon\", \"rain\": 50}";
    Driver game = driver_start(driver_launch(START_TITLE));
    app_open_file(game.app, "moon.json", level, strlen(level));
    driver_frames(&game, 1);
    driver_choose(&game, "Cancel");
    assert_false(home_has(".local/share/caveman/levels"));
    app_open_file(game.app, "moon.json", level, strlen(level));
    driver_frames(&game, 1);
    driver_choose(&game, "Install and play");
    assert_string_equal(driver_screen(&game), "lobby");
    assert_string_equal(game.app->current.view.level->name, "100%s moon");
    assert_true(home_has(".local/share/caveman/levels"));
    driver_stop(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(again_after_a_loss_is_the_same_map),
        HOME_TEST(the_pause_menu_restarts_on_the_same_level),
        HOME_TEST(a_rematch_has_the_new_names),
        HOME_TEST(the_last_choices_come_back_unless_a_flag_fixes_them),
        HOME_TEST(the_mode_is_chosen_first_from_pictures_and_remembered),
        HOME_TEST(the_window_is_remembered_but_not_for_a_run_with_a_scale),
        HOME_TEST(the_desktops_shortcuts_are_not_taken_for_their_keys),
        HOME_TEST(taking_the_other_players_key_says_what_changed),
        HOME_TEST(hints_are_in_the_letters_of_the_pad_in_hand),
        HOME_TEST(losing_the_focus_pauses_a_local_match),
        HOME_TEST(a_hit_flashes_in_a_match_but_not_behind_a_menu),
        HOME_TEST(the_result_scores_and_replays_give_the_wave_the_outcome_and_the_replay),
        HOME_TEST(a_dropped_replay_plays_unless_a_match_is_on),
        HOME_TEST(a_level_is_installed_only_if_that_is_wanted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
