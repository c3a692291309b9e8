/* Choosing a skin in the settings, with the desktop's reader of BMP files. */
#include "tests/support/check.h"

#include "client/desktop/devices.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"

TEST(a_template_becomes_a_skin_and_a_bad_skin_is_told) {
    home_write(".local/share/caveman/skins/zzz.bmp", "not a picture");
    Devices devices;
    Error error;
    assert_true(devices_open(&devices, &error));
    Driver game = driver_start_with_art(driver_launch(START_TITLE), devices.art);
    driver_choose(&game, "Settings");
    driver_choose(&game, "Save a skin");
    driver_choose(&game, "Right skin");
    assert_string_equal(game.app->preferences.settings.skins[1], "template.bmp");
    assert_memory_equal(&game.app->display.art->skins[1], &game.app->display.art->skins[0],
                        sizeof(Skin));
    driver_choose(&game, "Right skin");
    assert_true(driver_has_toast(&game, "zzz.bmp"));
    assert_memory_not_equal(&game.app->display.art->skins[1], &game.app->display.art->skins[0],
                            sizeof(Skin));
    driver_stop(&game);
    devices_close(&devices);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_template_becomes_a_skin_and_a_bad_skin_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
