#include "tests/support/check.h"

#include <string.h>

#include "client/store/skins.h"
#include "tests/support/home.h"

#define SKINS ".local/share/caveman/skins/"

TEST(the_choice_goes_round_the_files_and_the_built_in_look) {
    char name[SKIN_NAME_SIZE] = "gone.bmp";
    skins_cycle(name, 1);
    assert_string_equal(name, "");

    home_write(SKINS "bear.bmp", "");
    home_write(SKINS "delete\x7f.bmp", "");
    home_write(SKINS "notes.txt", "");
    home_write(SKINS "yak.BMP", "");
    const char *forward[] = {"bear.bmp", "yak.BMP", ""};
    for (int i = 0; i < 3; i++) {
        skins_cycle(name, 1);
        assert_string_equal(name, forward[i]);
    }
    skins_cycle(name, -1);
    assert_string_equal(name, "yak.BMP");
}

TEST(a_skin_is_a_file_in_its_folder) {
    char path[PATH_SIZE];
    Error error;
    home_write(SKINS "bear.bmp", "");
    assert_true(skins_path("bear.bmp", path, &error) && files_exists(path));
    assert_false(skins_path("../bear.bmp", path, &error));
}

TEST(a_skin_is_found_however_its_accents_are_spelt) {
    char path[PATH_SIZE];
    char name[SKIN_NAME_SIZE] = "";
    Error error;
    home_write(SKINS "ba\u0308r.bmp", "");
    assert_true(skins_path("b\u00e4r.bmp", path, &error) && files_exists(path));
    skins_cycle(name, 1);
    assert_string_equal(name, "ba\u0308r.bmp");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_choice_goes_round_the_files_and_the_built_in_look),
        HOME_TEST(a_skin_is_a_file_in_its_folder),
        HOME_TEST(a_skin_is_found_however_its_accents_are_spelt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
