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
    home_write(SKINS "bell\a.bmp", "");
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

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_choice_goes_round_the_files_and_the_built_in_look),
        HOME_TEST(a_skin_is_a_file_in_its_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
