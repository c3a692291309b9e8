/* The editor as a user works it. */
#include "tests/support/check.h"

#include <string.h>

#include "client/screens/editor/editor.h"
#include "client/screens/editor/toolbar.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"
#include "tests/support/scratch.h"

#define LEVELS ".local/share/caveman/levels/"

static const char PICTURE[] = CAVEMAN_SOURCE_DIR "/assets/packaging/icon-64.png";

static const Level *level_of(const Driver *game) {
    return editor_workbench(&game->app->stack)->draft.level;
}

static void click_button(Driver *game, Action action, int index) {
    Toolbar bar = toolbar_make(editor_workbench(&game->app->stack)->editing);
    for (const ToolButton *button = bar.buttons; button < bar.buttons + bar.count; button++) {
        if (button->action == action && button->index == index) {
            driver_click(game, button->rect.x + 5, button->rect.y + 5);
        }
    }
}

static void drag(Driver *game, Spot from, Spot to) {
    driver_click(game, from.x, from.y);
    for (int i = 1; i <= 4; i++) {
        driver_send(game, (InputEvent){INPUT_EVENT_POINTER_MOVE, .dragging = true,
                                       .x = from.x + (to.x - from.x) * i / 4,
                                       .y = from.y + (to.y - from.y) * i / 4});
    }
}

static Driver start_new(const char *row) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_click_row(&game, "Make a level");
    driver_click_row(&game, row);
    assert_string_equal(driver_screen(&game), "editor");
    return game;
}

TEST(a_drag_is_one_step_and_the_right_button_erases) {
    Driver game = start_new("New arena");
    drag(&game, (Spot){20, 172}, (Spot){80, 172});
    assert_text_contains(level_of(&game)->text, "\"ledges\":[{\"x\":20,\"y\":172,\"w\":60}]");
    click_button(&game, ACTION_UNDO, 0);
    assert_text_contains(level_of(&game)->text, "\"ledges\":[]");
    click_button(&game, ACTION_REDO, 0);
    click_button(&game, ACTION_SAVE, 0);
    home_expect(LEVELS "my-arena.json", "\"ledges\": [{\"x\": 20, \"y\": 172, \"w\": 60}]");
    driver_send(&game,
                (InputEvent){INPUT_EVENT_POINTER_PRESS, .secondary = true, .x = 50, .y = 172});
    assert_text_contains(level_of(&game)->text, "\"ledges\":[]");
    driver_stop(&game);
}

TEST(keys_and_a_pad_draw_and_reach_the_buttons) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_choose(&game, "Make a level");
    driver_choose(&game, "New arena");
    static const Key keys[] = {KEY_RETURN, KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_RETURN, KEY_RIGHT};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        driver_press(&game, keys[i]);
    }
    assert_text_contains(level_of(&game)->text, "[{\"x\":164,\"y\":172,\"w\":24}]");
    driver_press(&game, KEY_Z);
    assert_text_contains(level_of(&game)->text, "\"ledges\":[]");

    int pad = driver_plug_pad(&game);
    driver_pad_press(&game, pad, PAD_LEFT_SHOULDER);
    driver_pad_press(&game, pad, PAD_SOUTH);
    driver_pad_press(&game, pad, PAD_SOUTH);
    assert_text_contains(level_of(&game)->text, "\"soft\":[{\"x\":172,\"w\":48}]");
    for (int i = 0; i < 6; i++) {
        driver_pad_press(&game, pad, PAD_DOWN);
    }
    for (int i = 0; i < 3; i++) {
        driver_pad_press(&game, pad, PAD_RIGHT);
    }
    driver_pad_press(&game, pad, PAD_SOUTH);
    driver_choose(&game, "Wind");
    assert_text_contains(level_of(&game)->text, "\"wind\":10");
    driver_stop(&game);
}

TEST(one_key_plays_and_esc_comes_back_with_nothing_kept) {
    Driver game = start_new("New Village map");
    drag(&game, (Spot){310, 100}, (Spot){200, 100});
    uint64_t hash = level_of(&game)->hash;
    driver_press(&game, KEY_P);
    driver_skip_to(&game, "game");
    assert_true(game.app->current.view.level->hash == hash);
    driver_skip_to(&game, "result");
    assert_false(game.app->current.has_scores);
    assert_false(home_has(".local/share/caveman/saved-game.json"));
    DRIVER_UNTIL(&game, (driver_press(&game, KEY_ESCAPE), driver_is_on(&game, "editor")));

    driver_press(&game, KEY_P);
    driver_skip_to(&game, "game");
    driver_press(&game, KEY_ESCAPE);
    assert_string_equal(driver_screen(&game), "editor");
    driver_press(&game, KEY_Z);
    assert_false(level_of(&game)->hash == hash);
    driver_stop(&game);
}

TEST(a_guest_gets_the_hosted_level_with_its_picture) {
    Driver host = start_new("New Village map");
    click_button(&host, ACTION_TABLE, 2);
    driver_click_row(&host, "sling");
    driver_drop(&host, PICTURE);
    assert_string_equal(driver_row(&host, "Picture")->value, "Your picture");
    driver_press(&host, KEY_ESCAPE);
    driver_press(&host, KEY_ESCAPE);
    click_button(&host, ACTION_MENU, 0);
    driver_click_row(&host, "Host a game");
    DRIVER_UNTIL(&host, driver_is_on(&host, "lobby"));

    Driver guest = driver_join(&host, "127.0.0.1", "");
    DRIVER_UNTIL(&guest, driver_is_on(&guest, "lobby"));
    const Level *got = guest.app->current.view.level;
    assert_string_equal(got->text, level_of(&host)->text);
    assert_non_null(level_picture(got, (PictureSlot){"towers", "sling"}));
    driver_stop(&guest);
    driver_stop(&host);
}

TEST(a_picture_is_chosen_among_folders_or_dropped_and_a_bad_one_changes_nothing) {
    size_t size = 0;
    char path[PATH_SIZE];
    Error error;
    char *png = files_read(PICTURE, PNG_FILE_MAX_BYTES, &size, &error);
    assert_true(files_join(path, getenv("HOME"), "Art/ugg.PNG", &error) &&
                files_save(path, png, size, &error));
    home_write("Art/broken.png", "not one");
    home_write("Art/notes.txt", "");
    Driver game = start_new("New arena");
    click_button(&game, ACTION_TABLE, 0);
    driver_click_row(&game, "Ground");
    driver_click_row(&game, "Art/");
    assert_null(driver_row(&game, "notes"));
    driver_click_row(&game, "broken");
    driver_click_row(&game, "OK");
    assert_null(level_of(&game)->pictures[PICTURE_GROUND].bytes);
    driver_click_row(&game, "ugg");
    assert_non_null(level_of(&game)->pictures[PICTURE_GROUND].bytes);
    driver_click_row(&game, "Ground");
    driver_click_row(&game, "Remove");
    assert_null(level_of(&game)->pictures[PICTURE_GROUND].bytes);

    app_open_file(game.app, "ugg.png", png, size);
    driver_frames(&game, 1);
    driver_click_row(&game, "Backdrop");
    assert_non_null(level_of(&game)->pictures[PICTURE_BACKDROP].bytes);
    assert_string_equal(driver_screen(&game), "editor");
    free(png);
    driver_stop(&game);
}

TEST(the_draft_outlives_a_crash_until_it_is_thrown_away) {
    Driver crashed = start_new("New arena");
    drag(&crashed, (Spot){20, 172}, (Spot){80, 172});
    driver_frames(&crashed, 40);

    Driver game = driver_start(driver_launch(START_TITLE)); /* the other has not closed */
    driver_click_row(&game, "Make a level");
    driver_click_row(&game, "My arena");
    assert_string_equal(level_of(&game)->text, level_of(&crashed)->text);
    click_button(&game, ACTION_MENU, 0);
    driver_click_row(&game, "Leave");
    driver_click_row(&game, "Throw");
    driver_click_row(&game, "Make a level");
    assert_null(driver_row(&game, "My arena"));
    driver_stop(&game);
    driver_stop(&crashed);
}

TEST(edit_opens_a_file_and_check_names_what_is_wrong) {
    char path[PATH_SIZE];
    Error error;
    home_write("high.json", "{\"ledges\": [{\"x\": 128, \"y\": 96, \"w\": 64}]}");
    assert_true(files_join(path, getenv("HOME"), "high.json", &error));
    Launch launch = driver_launch(START_EDIT);
    launch.file = path;
    Driver game = driver_start(launch);
    click_button(&game, ACTION_CHECK, 0);
    DRIVER_UNTIL(&game, driver_row(&game, "OK"));
    const Canvas *canvas = app_canvas(game.app);
    driver_frames(&game, 1);
    bool outlined = false;
    for (int x = 120; x < 128; x++) {
        outlined |= canvas->pixels[100][x] == PALETTE[COLOR_RED] &&
                    canvas->pixels[100][x + 1] == PALETTE[COLOR_YELLOW];
    }
    assert_true(outlined);
    driver_stop(&game);
}

TEST(leaving_with_changes_offers_first_to_save_them) {
    Driver game = start_new("New arena");
    drag(&game, (Spot){20, 172}, (Spot){80, 172});
    driver_press(&game, KEY_ESCAPE);
    driver_choose(&game, "Leave");
    driver_press(&game, KEY_RETURN);
    assert_true(home_has(LEVELS "my-arena.json"));
    driver_stop(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_drag_is_one_step_and_the_right_button_erases),
        HOME_TEST(keys_and_a_pad_draw_and_reach_the_buttons),
        HOME_TEST(one_key_plays_and_esc_comes_back_with_nothing_kept),
        HOME_TEST(a_guest_gets_the_hosted_level_with_its_picture),
        HOME_TEST(a_picture_is_chosen_among_folders_or_dropped_and_a_bad_one_changes_nothing),
        HOME_TEST(the_draft_outlives_a_crash_until_it_is_thrown_away),
        HOME_TEST(edit_opens_a_file_and_check_names_what_is_wrong),
        HOME_TEST(leaving_with_changes_offers_first_to_save_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
