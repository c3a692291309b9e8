/* Choosing a language, and reading its catalogue and its letters. */
#include "tests/support/check.h"

#include <stdlib.h>
#include <string.h>

#include "client/draw/glyph_file.h"
#include "client/language/built_in.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/platform/native/glyph_folder.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"
#include "tests/support/scratch.h"

static const char *code_of(const Language *language) {
    return language ? language->code : "none";
}

TEST(every_systems_name_for_a_language_finds_the_nearest) {
    static const char *const cases[][2] = {
        {"de", "de"},
        {"de-AT", "de"},
        {"DE_ch.UTF-8@euro", "de"},
        {"pt", "pt-BR"},
        {"pt_PT", "pt-BR"},
        {"zh-Hans", "zh-CN"},
        {"zh_CN.UTF-8", "zh-CN"},
        {"zh-Hant-TW", "zh-CN"},
        {"es-419", "es"},
        {"tlh,fr-CA,de", "fr"},
        {":ru_RU.KOI8-R", "ru"},
        {"en_GB:ja", "en"},
        {"den", "none"},
        {"d", "none"},
        {"C.UTF-8", "none"},
        {"x-de", "none"},
        {"", "none"},
        {":,-_.", "none"},
        {"\xff\xfe", "none"},
        {NULL, "none"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(code_of(language_match(cases[i][0])), cases[i][1]);
    }
}

static const char *chosen_by(int argc, char **argv) {
    Launch launch;
    ExitCode code;
    return launch_read(argc, argv, &launch, &code) ? code_of(launch.language) : "refused";
}

TEST(the_option_comes_before_a_link_and_only_the_option_must_be_known) {
    char link[] = "http://cave/#lang=ja", odd[] = "http://cave/#lang=tlh";
    assert_string_equal(chosen_by(3, (char *[]){"caveman", "--join", link, NULL}), "ja");
    assert_string_equal(chosen_by(3, (char *[]){"caveman", "--join", odd, NULL}), "none");
    assert_string_equal(chosen_by(5, (char *[]){"caveman", "--lang", "de", "--join", link, NULL}),
                        "de");
    assert_string_equal(chosen_by(5, (char *[]){"caveman", "--join", link, "--lang", "de", NULL}),
                        "de");
    assert_string_equal(chosen_by(3, (char *[]){"caveman", "--lang", "tlh", NULL}), "refused");
}

TEST(a_catalogue_that_is_cut_short_or_is_rubbish_gives_the_right_text_or_none) {
    size_t size = 0;
    char *whole = built_in_catalogue(language_match("de"), &size);
    for (size_t kept = size; kept > 0; kept -= kept > 300 ? kept / 16 : 1) {
        Catalogue *cut = catalogue_open(memcpy(memory_alloc(kept, 1), whole, kept), kept);
        const char *found = cut->find(cut, NULL, "Language", 1);
        assert_true(found ? strcmp(found, "Sprache") == 0 : kept < size);
        assert_null(cut->find(cut, "another context", "Language", INT32_MIN));
        catalogue_close(cut);
    }
    Catalogue *rubbish = catalogue_open(memset(whole, 0xff, size - 1), size);
    assert_null(rubbish->find(rubbish, NULL, "Language", 1));
    catalogue_close(rubbish);
}

TEST(a_count_takes_the_form_that_the_languages_own_rule_gives) {
    static const struct {
        int count;
        const char *ending;
    } cases[] = {{1, "секунду."},  {2, "секунды."},  {0, "секунд."},     {11, "секунд."},
                 {21, "секунду."}, {112, "секунд."}, {1004, "секунды."}, {-31, "секунду."}};
    size_t size = 0;
    void *bytes = built_in_catalogue(language_match("ru"), &size);
    Catalogue *russian = catalogue_open(bytes, size);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_text_contains(russian->find(russian, NULL, "Last one second.", cases[i].count),
                             cases[i].ending);
    }
    catalogue_close(russian);
}

static void choose_language(Driver *driver, const char *row, const char *name) {
    driver_choose(driver, row);
    driver_choose(driver, name);
    assert_true(driver_is_on(driver, "settings"));
}

TEST(settings_changes_the_language_at_once_and_for_good_but_not_for_the_other_player) {
    Driver ann = driver_start(driver_launch(START_TITLE));
    Driver bob = driver_start_beside(&ann, driver_launch(START_TITLE));
    driver_choose(&bob, "Settings");
    driver_choose(&ann, "Settings");
    choose_language(&ann, "Language", "Русский");
    assert_string_equal(driver_row(&ann, "Язык")->value, "Русский");
    assert_string_equal(driver_row(&bob, "Language")->value, "English");
    driver_stop(&bob);
    driver_stop(&ann);

    ann = driver_start(driver_launch(START_TITLE));
    assert_string_equal(app_status(ann.app).language, "ru");
    driver_stop(&ann);
}

TEST(the_option_comes_before_the_setting_and_that_before_the_system) {
    Preferences preferences = {0};
    assert_string_equal(preferences_language(&preferences)->code, "en");
    preferences.system_language = language_match("fr");
    strcpy(preferences.settings.language, "tlh"); /* of a later version */
    assert_string_equal(preferences_language(&preferences)->code, "fr");
    strcpy(preferences.settings.language, "en");
    assert_string_equal(preferences_language(&preferences)->code, "en");
    preferences.language = language_match("es");
    assert_string_equal(preferences_language(&preferences)->code, "es");
}

static Glyph glyph_in(const char *file_name, uint32_t letter, bool japanese) {
    size_t size = 0;
    char *file = glyph_folder_read(file_name, &size);
    if (!file) {
        print_message("the build found no Chinese and Japanese fonts\n");
        skip();
    }
    Glyph glyph = {.code_point = letter, .japanese = japanese};
    assert_true(glyph_file_render(file, size, &glyph));
    assert_int_equal(glyph.advance, 12);
    free(file);
    return glyph;
}

static bool look_alike(Glyph a, Glyph b) {
    return memcmp(a.rows, b.rows, sizeof a.rows) == 0;
}

TEST(japanese_has_its_own_forms_and_borrows_those_that_it_lacks) {
    const uint32_t both = 0x8a9e /* 語 */, chinese = 0x8bed; /* 语 */
    assert_false(look_alike(glyph_in("8a.bin", both, true), glyph_in("8a.bin", both, false)));
    assert_true(look_alike(glyph_in("8a.bin", both, true), glyph_in("ja.bin", both, true)));
    assert_true(
        look_alike(glyph_in("8b.bin", chinese, true), glyph_in("zh-CN.bin", chinese, false)));
}

TEST(the_list_of_languages_opens_on_the_one_in_use) {
    Driver game = driver_start(driver_launch(START_TITLE));
    const Stack *stack = &game.app->stack;
    driver_choose(&game, "Settings");
    driver_choose(&game, "Language");
    for (int i = 0; i < language_count; i++) {
        driver_choose(&game, languages[i].name);
        driver_press(&game, KEY_RETURN);
        assert_string_equal(stack->menu.rows[stack_top(stack)->cursor.row].label,
                            languages[i].name);
    }
    driver_stop(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_systems_name_for_a_language_finds_the_nearest),
        cmocka_unit_test(the_option_comes_before_a_link_and_only_the_option_must_be_known),
        cmocka_unit_test(a_catalogue_that_is_cut_short_or_is_rubbish_gives_the_right_text_or_none),
        cmocka_unit_test(a_count_takes_the_form_that_the_languages_own_rule_gives),
        HOME_TEST(settings_changes_the_language_at_once_and_for_good_but_not_for_the_other_player),
        cmocka_unit_test(the_option_comes_before_the_setting_and_that_before_the_system),
        cmocka_unit_test(japanese_has_its_own_forms_and_borrows_those_that_it_lacks),
        HOME_TEST(the_list_of_languages_opens_on_the_one_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
