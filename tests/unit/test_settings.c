#include "tests/support/check.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/store/settings.h"
#include "shared/base/numbers.h"
#include "tests/support/home.h"
#include "tests/support/scratch.h"

#define FILE_NAME ".config/caveman/settings.json"

static Settings load(void) {
    Settings settings;
    Error error;
    if (!settings_load(&settings, &error)) {
        fail_msg("%s", error.text);
    }
    return settings;
}

static void assert_defaults(const Settings *settings) {
    Settings defaults = settings_default();
    assert_string_equal(settings->names[0], defaults.names[0]);
    assert_int_equal(settings->music_volume, defaults.music_volume);
    assert_memory_equal(settings->keys, defaults.keys, sizeof defaults.keys);
}

static void assert_like_fixture(Settings settings) {
    assert_string_equal(settings.names[0], "Grug");
    assert_string_equal(settings.names[1], "小石");
    assert_string_equal(settings.skins[0], "bear.bmp");
    assert_string_equal(settings.skins[1], "");
    assert_int_equal(settings.music_volume, 3);
    assert_int_equal(settings.effects_volume, 6);
    assert_true(settings.fitted_scaling && settings.fullscreen);
    assert_false(settings.shake || settings.flashes || settings.rumble);
    assert_string_equal(settings.last_address, "192.0.2.7:22831");
    assert_string_equal(settings.keys[0][0][0], "Q");
    assert_string_equal(settings.keys[0][2][1], "Space");
    assert_string_equal(settings.keys[0][6][1], "");
    assert_string_equal(settings.keys[1][6][0], "Right Shift");
}

TEST(a_first_run_gets_the_defaults_and_writes_nothing) {
    Settings settings = load();
    assert_defaults(&settings);
    assert_false(home_has(""));
}

TEST(format_1_opens_and_saves_the_same) {
    home_copy_fixture(FILE_NAME, "settings-1.json");
    Settings settings = load();
    assert_like_fixture(settings);

    Error error;
    home_write(FILE_NAME, "{}");
    assert_true(settings_save_changes(&settings, NULL, &error));
    assert_like_fixture(load());
    home_expect(FILE_NAME, "\"format\": 1");
}

TEST(a_file_edited_by_hand_is_understood) {
    home_write(FILE_NAME, "\xef\xbb\xbf{ // mine\r\n\"Music_Volume\": \"2\", \"name\": \" \",\r\n"
                          "\"SCALING\": \"Fitted\", \"Keys\": {\"A\": \"Z\", \"b\": []},}");
    Settings settings = load();
    assert_int_equal(settings.music_volume, 2);
    assert_true(settings.fitted_scaling);
    assert_string_equal(settings.names[0], "Ugg");
    assert_string_equal(settings.keys[0][4][0], "Z");
    assert_string_equal(settings.keys[0][4][1], "");
    assert_string_equal(settings.keys[0][5][0], "");
    assert_string_equal(settings.keys[0][6][0], "H");

    Error error;
    settings.music_volume = 4;
    assert_true(settings_save_changes(&settings, NULL, &error));
    assert_int_equal(load().music_volume, 4);
}

TEST(unknown_keys_survive_a_save) {
    home_write(FILE_NAME, "{\"format\": 1, \"hat\": {\"horns\": 2}, \"keys\": {\"wave\": \"V\"}}");
    Settings settings = load();
    Error error;
    memcpy(settings.names[0], "\"A\x1b\xff\\", 6);
    assert_true(settings_save_changes(&settings, NULL, &error));
    home_expect(FILE_NAME, "\"horns\": 2");
    home_expect(FILE_NAME, "\"wave\": \"V\"");
    assert_memory_equal(load().names[0], "\"A", 2);
    assert_null(strchr(load().names[0], '\x1b'));
}

TEST(each_damaged_file_is_kept_and_reported) {
    static const char *const CASES[][3] = {
        {"{\"name\": \"Gr", FILE_NAME ".bad", "settings.json.bad:"},
        {"[]", FILE_NAME ".bad.2", "settings.json.bad.2:"},
        {"", FILE_NAME ".bad.3", "damaged"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        home_write(FILE_NAME, CASES[i][0]);
        Settings settings;
        Error warning;
        assert_false(settings_load(&settings, &warning));
        assert_text_contains(warning.text, CASES[i][2]);
        assert_defaults(&settings);
        assert_false(home_has(FILE_NAME));
    }
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        home_expect(CASES[i][1], CASES[i][0]);
    }
}

TEST(a_typo_and_a_bad_value_are_both_named_and_the_good_values_kept) {
    home_write(FILE_NAME,
               "{\"format\": 1, \"name\": \"Grug\", \"effects_volum\": 3, \"music_volume\": 50,"
               "\"keys\": {\"up\": [\"I\", \"O\", \"P\"], \"lefy\": \"Z\", \"down\": \"X\"}, "
               "\"rumble\": false}");
    Settings settings;
    Error warning;
    assert_false(settings_load(&settings, &warning));
    assert_text_contains(warning.text, "\"effects_volum\" (did you mean \"effects_volume\"?)");
    assert_text_contains(warning.text,
                         "music_volume: expected a whole number from 0 to 10, not 50");
    assert_text_contains(warning.text, "keys.up: expected");
    assert_text_contains(warning.text, "keys: unknown key \"lefy\" (did you mean \"left\"?)");
    assert_string_equal(settings.names[0], "Grug");
    assert_string_equal(settings.keys[0][2][0], "W");
    assert_string_equal(settings.keys[0][3][0], "X");
    assert_int_equal(settings.music_volume, settings_default().music_volume);
    assert_false(settings.rumble || home_has(FILE_NAME ".bad"));

    Settings saved = settings;
    settings.shake = false;
    assert_true(settings_save_changes(&settings, &saved, &warning));
    home_expect(FILE_NAME, "\"music_volume\": 50");
    home_expect(FILE_NAME, "\"effects_volum\": 3");
}

TEST(two_games_each_keep_their_changes) {
    Settings first = load(), first_saved = first;
    Settings second = load(), second_saved = second;
    Error error;
    first.music_volume = 1;
    strcpy(first.keys[0][0][0], "Q");
    assert_true(settings_save_changes(&first, &first_saved, &error));
    second.shake = false;
    strcpy(second.keys[0][1][0], "E");
    assert_true(settings_save_changes(&second, &second_saved, &error));
    Settings both = load();
    assert_int_equal(both.music_volume, 1);
    assert_false(both.shake);
    assert_string_equal(both.keys[0][0][0], "Q");
    assert_string_equal(both.keys[0][1][0], "E");

    first.music_volume = settings_default().music_volume;
    assert_true(settings_save_changes(&first, &first_saved, &error));
    assert_int_equal(load().music_volume, first.music_volume);
    assert_false(load().shake);
}

TEST(the_draft_of_a_killed_game_is_cleared_away) {
    home_write(FILE_NAME ".new-a1B2c3", "{\"na");
    home_write(FILE_NAME ".new-keys.txt", "the user's own");
    load();
    assert_false(home_has(FILE_NAME ".new-a1B2c3"));
    assert_true(home_has(FILE_NAME ".new-keys.txt"));
}

TEST(damage_found_while_saving_is_kept_too) {
    Settings settings = load();
    settings.music_volume = 1;
    home_write(FILE_NAME, "oops");
    Error warning;
    assert_false(settings_save_changes(&settings, NULL, &warning));
    home_expect(FILE_NAME ".bad", "oops");
    assert_int_equal(load().music_volume, 1);
}

TEST(a_newer_format_is_never_overwritten) {
    const char *newer = "{\"format\": 2, \"music_volume\": [50, 60]}";
    home_write(FILE_NAME, newer);
    Settings settings;
    Error warning;
    assert_false(settings_load(&settings, &warning));
    assert_text_contains(warning.text, "newer");
    assert_defaults(&settings);
    assert_false(settings_save_changes(&settings, NULL, &warning));
    home_expect(FILE_NAME, newer);
    assert_false(home_has(FILE_NAME ".bad"));
}

static void a_read_only_home_is_read_and_left_as_it_is(void **state) {
    enum {
        NOBODY = 65534
    };
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    Error error;
    umask(022);
    home_copy_fixture(FILE_NAME, "settings-1.json");
    assert_true(files_config_path(folder, "", &error));
    assert_true(files_config_path(path, "settings.json", &error));
    assert_false(chmod(((Scratch *)*state)->folder, 0755) || chmod(folder, 0555) ||
                 chmod(path, 0444));
    /* Permissions mean nothing to root. */
    bool usable = (getuid() != 0 || seteuid(NOBODY) == 0) && files_exists(path);

    Settings loaded;
    Settings defaults = settings_default();
    bool opened = settings_load(&loaded, &error);
    bool saved = settings_save_changes(&defaults, NULL, &error);
    assert_false(seteuid(getuid()) || chmod(folder, 0755));
    if (!usable) {
        skip();
    }
    assert_true(opened);
    assert_like_fixture(loaded);
    assert_false(saved);
    assert_text_contains(error.text, "settings.json was not saved");
    assert_like_fixture(load());
}

TEST(no_home_at_all_gives_the_defaults) {
    unsetenv("HOME");
    Settings settings;
    Error warning;
    assert_false(settings_load(&settings, &warning));
    assert_defaults(&settings);
    assert_false(settings_save_changes(&settings, NULL, &warning));
    assert_text_contains(warning.text, "nowhere to keep files: set ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_first_run_gets_the_defaults_and_writes_nothing),
        HOME_TEST(format_1_opens_and_saves_the_same),
        HOME_TEST(a_file_edited_by_hand_is_understood),
        HOME_TEST(unknown_keys_survive_a_save),
        HOME_TEST(each_damaged_file_is_kept_and_reported),
        HOME_TEST(a_typo_and_a_bad_value_are_both_named_and_the_good_values_kept),
        HOME_TEST(two_games_each_keep_their_changes),
        HOME_TEST(the_draft_of_a_killed_game_is_cleared_away),
        HOME_TEST(damage_found_while_saving_is_kept_too),
        HOME_TEST(a_newer_format_is_never_overwritten),
        HOME_TEST(a_read_only_home_is_read_and_left_as_it_is),
        HOME_TEST(no_home_at_all_gives_the_defaults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
