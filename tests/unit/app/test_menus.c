/* The screens outside a match, by keyboard, mouse and gamepad. */
#include "tests/support/check.h"

#include "client/modes/arena/title_pup.h"
#include "client/screens/widgets/letter_grid.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/hash.h"
#include "shared/base/numbers.h"
#include "shared/platform/files.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"

#define SETTINGS_FILE ".config/caveman/settings.json"

static const struct {
    const char *row, *screen;
} TITLE_ROWS[] = {
    {"Journey", "journey"},    {"Host", "host"},
    {"Join", "join"},          {"Play here", "play here"},
    {"How to", "how to play"}, {"Scores", "scores"},
    {"Replays", "replays"},    {"Make a level", "make a level"},
    {"Settings", "settings"},
};

static Driver start_in_settings(void) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_choose(&game, "Settings");
    return game;
}

static void expect_that_all_fits(const Driver *game) {
    const App *app = game->app;
    if (app->stack.menu.count == 0) {
        return;
    }
    Rect panel = menu_panel(&app->stack.menu);
    assert_true(panel.y >= 0 && panel.y + panel.height <= HINTS_TOP);
    for (const Row *row = app->stack.menu.rows; row < app->stack.menu.rows + app->stack.menu.count;
         row++) {
        if (row->help &&
            paint_paragraph(NULL, app->display.art, menu_line(&app->stack.menu, 0), 0, COLOR_WHITE,
                            row->help) > app->stack.menu.shape.help_lines * TEXT_LINE_HEIGHT) {
            fail_msg("too long for its menu: %s", row->help);
        }
    }
}

TEST(the_keyboard_opens_and_closes_every_screen) {
    Driver game = driver_start(driver_launch(START_TITLE));
    for (int i = 0; i < COUNT_OF(TITLE_ROWS); i++) {
        driver_choose(&game, TITLE_ROWS[i].row);
        assert_string_equal(driver_screen(&game), TITLE_ROWS[i].screen);
        expect_that_all_fits(&game);
        assert_true(game.app->stack.hints.count > 0);
        driver_press(&game, KEY_ESCAPE);
        assert_string_equal(driver_screen(&game), "title");
    }
    driver_press(&game, KEY_ESCAPE);
    assert_false(app_status(game.app).quit);
    driver_press(&game, KEY_RETURN);
    assert_true(app_status(game.app).quit);
    driver_stop(&game);
}

TEST(so_does_the_mouse) {
    Driver game = driver_start(driver_launch(START_TITLE));
    for (int i = 0; i < COUNT_OF(TITLE_ROWS); i++) {
        driver_click_row(&game, TITLE_ROWS[i].row);
        assert_string_equal(driver_screen(&game), TITLE_ROWS[i].screen);
        driver_click_hint(&game, COMMAND_BACK);
        assert_string_equal(driver_screen(&game), "title");
    }
    driver_stop(&game);
}

TEST(so_does_a_gamepad) {
    Driver game = driver_start(driver_launch(START_TITLE));
    int pad = driver_plug_pad(&game);
    for (int i = 0; i < COUNT_OF(TITLE_ROWS); i++) {
        driver_pad_press(&game, pad, PAD_SOUTH);
        assert_string_equal(driver_screen(&game), TITLE_ROWS[i].screen);
        assert_int_equal(game.app->stack.hints.device, DEVICE_PAD);
        driver_pad_press(&game, pad, PAD_EAST);
        driver_pad_lean(&game, pad, 3000, 30000);
        driver_pad_lean(&game, pad, 0, 0);
    }
    driver_pad_hold(&game, pad, PAD_UP, true);
    driver_frames(&game, 90); /* it repeats, and stops at the top */
    assert_int_equal(stack_top(&game.app->stack)->cursor.row, 0);
    driver_stop(&game);
}

TEST(a_held_enter_opens_only_one_screen) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_hold(&game, KEY_RETURN, true);
    driver_send(&game,
                (InputEvent){.kind = INPUT_EVENT_KEY_DOWN, .key = KEY_RETURN, .repeat = true});
    assert_string_equal(driver_screen(&game), "journey");
    driver_stop(&game);
}

TEST(settings_last_but_the_command_line_does_not) {
    Launch launch = driver_launch(START_TITLE);
    launch.fullscreen = true;
    snprintf(launch.name, sizeof launch.name, "Visitor");
    Driver game = driver_start(launch);
    Settings expected = game.app->preferences.settings;
    driver_choose(&game, "Settings");
    assert_string_equal(driver_row(&game, "Your name")->value, "Visitor");
    driver_go_to(&game, "Music");
    driver_press(&game, KEY_LEFT);
    driver_choose(&game, "Scaling");
    driver_click_row(&game, "Shake");
    driver_choose(&game, "Flashes");
    driver_stop(&game);

    game = driver_start(driver_launch(START_TITLE));
    const Settings *settings = &game.app->preferences.settings;
    assert_int_equal(settings->music_volume, expected.music_volume - 1);
    assert_true(!settings->fitted_scaling && !settings->shake && !settings->flashes);
    assert_string_equal(settings->names[0], expected.names[0]);
    assert_false(game.app->preferences.fullscreen);
    driver_press(&game, KEY_F11);
    assert_true(game.app->preferences.fullscreen && settings->fullscreen);
    driver_stop(&game);
}

TEST(a_name_can_be_typed_and_pasted) {
    Driver game = start_in_settings();
    assert_false(stack_top(&game.app->stack)->kind->typing);
    driver_choose(&game, "Your name");
    assert_true(stack_top(&game.app->stack)->kind->typing);
    driver_press(&game, KEY_BACKSPACE);
    driver_press(&game, KEY_RETURN);
    assert_string_equal(driver_screen(&game), "text entry"); /* it may not be empty */

    driver_type(&game, "%s ");
    driver_press(&game, KEY_A); /* elsewhere this key means left */
    game.testbed->clipboard = " 穴居人\tand a very long tail\n";
    driver_send(&game, (InputEvent){.kind = INPUT_EVENT_KEY_DOWN, .key = KEY_V, .paste = true});
    driver_press(&game, KEY_RETURN);
    assert_string_equal(game.app->preferences.settings.names[0], "%s 穴居人and a very");
    home_expect(SETTINGS_FILE, "and a very");
    driver_stop(&game);
}

TEST(a_name_can_be_entered_without_a_keyboard) {
    Driver game = start_in_settings();
    int pad = driver_plug_pad(&game);
    const PadButton presses[] = {PAD_SOUTH, PAD_DOWN, PAD_SOUTH, PAD_SOUTH,
                                 PAD_RIGHT, PAD_WEST, PAD_SOUTH, PAD_START};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        driver_pad_press(&game, pad, presses[i]);
    }
    assert_string_equal(game.app->preferences.settings.names[0], "ab");

    driver_click_row(&game, "Player 2");
    driver_click(&game, (SCREEN_WIDTH - LETTER_GRID_WIDTH) / 2 + 10, 95);
    driver_click_hint(&game, COMMAND_START);
    assert_string_equal(game.app->preferences.settings.names[1], "1");
    driver_stop(&game);
}

TEST(a_new_key_is_saved_and_moves_the_caveman) {
    Driver game = start_in_settings();
    driver_choose(&game, "Change keys");
    expect_that_all_fits(&game);
    driver_choose(&game, "Right");
    driver_press(&game, KEY_F11);
    assert_true(driver_is_on(&game, "key prompt") && !game.app->preferences.fullscreen);
    driver_press(&game, KEY_P);
    assert_string_equal(driver_row(&game, "Right")->value, "P");
    driver_stop(&game);

    game = driver_start(driver_launch(START_LOCAL));
    DRIVER_UNTIL(&game, driver_status(&game).phase == PHASE_PLAYING);
    int32_t before = driver_status(&game).seats[0].x;
    driver_press(&game, KEY_D);
    driver_frames(&game, 5);
    assert_int_equal(driver_status(&game).seats[0].x, before);
    driver_press(&game, KEY_P);
    driver_frames(&game, 5);
    assert_true(driver_status(&game).seats[0].x > before);
    driver_stop(&game);
}

static void expect_scores_to_open_on(const char *mode, const char *level, const char *pace) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_choose(&game, "Scores");
    assert_non_null(driver_row(&game, mode));
    assert_string_equal(driver_row(&game, mode)->value, level);
    assert_string_equal(driver_row(&game, "Pace")->value, pace);
    driver_stop(&game);
}

TEST(scores_open_on_a_table_that_has_some) {
    expect_scores_to_open_on("Survival", "Volcano", "Full");
    ScoreTable table;
    int place;
    Error warning;
    assert_true(scores_add(&(ScoreBoard){"village", "Meadow", .gentle = true},
                           &(Score){.names = {"Ugg"}, .score = 7}, &table, &place, &warning));
    expect_scores_to_open_on("Village", "Meadow", "Gentle");
}

TEST(the_key_test_lights_a_held_key) {
    Driver game = start_in_settings();
    driver_choose(&game, "Test the keyboard");
    int lit[2] = {0};
    for (int held = 0; held < 2; held++) {
        driver_hold(&game, KEY_SLASH, held);
        driver_frames(&game, 1);
        for (int y = 0; y < SCREEN_HEIGHT; y++) {
            lit[held] += game.app->display.canvas.pixels[y][280] == PALETTE[COLOR_FERN];
        }
    }
    assert_true(lit[0] == 0 && lit[1] > 0);
    driver_stop(&game);
}

TEST(two_pictures_in_one_second_are_both_kept) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_press(&game, KEY_F12);
    driver_press(&game, KEY_F12);
    char folder[PATH_SIZE];
    Error error;
    assert_true(files_data_path(folder, "pictures", &error));
    FileList pictures = files_list(folder, ".bmp");
    assert_int_equal(pictures.count, 2);
    files_list_free(&pictures);
    driver_stop(&game);
}

TEST(the_pup_chases_the_mouse_hops_and_dozes_off) {
    Driver game = driver_start(driver_launch(START_TITLE));
    const Pup *pup = &((const TitlePup *)stack_top(&game.app->stack)->state)->pup;
    int32_t ground = pup->y;
    while (pup->x < 250 * SUBPIXELS) {
        driver_point(&game, 300, 100);
        driver_frames(&game, 10);
        assert_int_equal(pup->state, PUP_SEEKING);
    }
    driver_click(&game, pup->x / SUBPIXELS, ground / SUBPIXELS - 4);
    driver_frames(&game, 3);
    assert_true(pup->y < ground);
    DRIVER_UNTIL(&game, pup->state == PUP_ASLEEP);
    driver_stop(&game);
}

static void meddle(Driver *game, int pad, uint32_t roll) {
    static const Key keys[] = {KEY_RETURN, KEY_RETURN, KEY_ESCAPE, KEY_DOWN, KEY_DOWN,   KEY_UP,
                               KEY_LEFT,   KEY_RIGHT,  KEY_TAB,    KEY_T,    KEY_DELETE, KEY_F3};
    int detail = (int)(roll >> 8);
    switch (roll % 8) {
    case 0:
        driver_click(game, detail % 400 - 40, detail / 400 % 300 - 30);
        break;
    case 1:
        driver_pad_press(game, pad, (PadButton)(detail % PAD_BUTTON_COUNT));
        break;
    case 2:
        driver_type(game, "穴%n");
        break;
    default:
        driver_press(game, keys[detail % COUNT_OF(keys)]);
    }
}

TEST(random_meddling_leaves_the_screens_in_order) {
    Driver game = driver_start(driver_launch(START_TITLE));
    int pad = driver_plug_pad(&game);
    int deepest = 0, frames_in_play = 0;
    for (int i = 0; i < 3000; i++) {
        meddle(&game, pad, (uint32_t)(hash_int(HASH_START, i) >> 24));
        if (driver_is_on(&game, "host") || driver_is_on(&game, "join")) {
            driver_press(&game, KEY_ESCAPE);
        }
        const CurrentGame *current = &game.app->current;
        assert_in_range(game.app->stack.depth, current->game ? current->depth + 1 : 1,
                        STACK_DEPTH - 1);
        expect_that_all_fits(&game);
        deepest = max_int(deepest, game.app->stack.depth);
        frames_in_play += current->has_view;
    }
    assert_true(deepest >= 5 && frames_in_play > 100);
    driver_stop(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_keyboard_opens_and_closes_every_screen),
        HOME_TEST(so_does_the_mouse),
        HOME_TEST(so_does_a_gamepad),
        HOME_TEST(a_held_enter_opens_only_one_screen),
        HOME_TEST(settings_last_but_the_command_line_does_not),
        HOME_TEST(a_name_can_be_typed_and_pasted),
        HOME_TEST(a_name_can_be_entered_without_a_keyboard),
        HOME_TEST(a_new_key_is_saved_and_moves_the_caveman),
        HOME_TEST(scores_open_on_a_table_that_has_some),
        HOME_TEST(the_key_test_lights_a_held_key),
        HOME_TEST(two_pictures_in_one_second_are_both_kept),
        HOME_TEST(the_pup_chases_the_mouse_hops_and_dozes_off),
        HOME_TEST(random_meddling_leaves_the_screens_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
