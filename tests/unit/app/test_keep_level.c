/* A friend's level, from its arrival to its place among the user's own. */
#include "tests/support/check.h"

#include "client/screens/prompts/keep_level.h"
#include "client/screens/widgets/paint.h"
#include "shared/rules/stages.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"
#include "tests/support/levels.h"
#include "tests/support/png_maker.h"
#include "tests/support/scratch.h"

#define KEPT ".local/share/caveman/levels/moon-base.json"

static const Pixel SKY = 0xff010203;

static int count_in_row(const Driver *game, int y, Pixel pixel) {
    int count = 0;
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        count += app_canvas(game->app)->pixels[y][x] == pixel;
    }
    return count;
}

TEST(a_joiner_watches_it_come_plays_on_its_backdrop_and_keeps_it) {
    Level *level = png_give(levels_parse("{\"name\": \"Moon base\", \"rain\": 200}", "moon"),
                            (PictureSlot){NULL, "backdrop"}, png_make_plain(320, 240, SKY));
    Scratch scratch = scratch_make();
    Launch launch = driver_launch_quick(START_HOST);
    launch.server.level = scratch_write(&scratch, "moon.json", level->text, level->text_size);
    Driver host = driver_start(launch);
    DRIVER_UNTIL(&host, driver_is_on(&host, "lobby"));

    launch = driver_launch(START_JOIN);
    launch.address = "127.0.0.1:22830";
    Driver guest = driver_start_beside(&host, launch);
    DRIVER_UNTIL(&guest, count_in_row(&guest, 185, PALETTE[COLOR_GOOD]) > 100);
    assert_string_equal(driver_screen(&guest), "connecting");
    DRIVER_UNTIL(&guest, driver_is_on(&guest, "lobby"));
    driver_press(&guest, KEY_RETURN);
    driver_press(&host, KEY_RETURN);
    DRIVER_UNTIL(&guest, driver_is_on(&guest, "game"));
    driver_frames(&guest, 2);
    assert_true(count_in_row(&guest, 150, SKY) > 250);

    driver_skip_to(&guest, "result");
    driver_frames(&guest, TICKS_PER_SECOND + 1);
    assert_true(keep_level_is_new(level));
    driver_press(&guest, KEY_V);
    assert_true(driver_has_toast(&guest, "Moon base is now one of your levels"));
    assert_true(home_has(KEPT));
    assert_false(keep_level_is_new(level));
    Level *kept = levels_open("moon-base");
    assert_string_equal(kept->text, level->text);

    level_free(kept);
    level_free(level);
    driver_stop(&guest);
    driver_stop(&host);
    scratch_remove(&scratch);
}

TEST(a_stage_is_kept_and_clipped_from_its_own_result) {
    static const char stage[] = "{'kind': 'stage', 'name': 'Moon base', 'goals': [{'last': 1}, "
                                "{'hits': 0}, {'misses': 0}]}";
    Scratch scratch = scratch_make();
    Launch launch = driver_launch(START_SOLO);
    launch.server.mode = stages_mode();
    launch.server.level = scratch_write(&scratch, "moon.json", stage, strlen(stage));
    Driver game = driver_start(launch);
    driver_skip_to(&game, "result");
    driver_frames(&game, TICKS_PER_SECOND);
    driver_press(&game, KEY_V);
    assert_true(home_has(KEPT));
    driver_press(&game, KEY_C);
    DRIVER_UNTIL(&game, driver_has_toast(&game, ".gif"));
    driver_stop(&game);
    scratch_remove(&scratch);
}

TEST(neither_a_built_in_level_nor_one_that_the_user_wrote_is_new) {
    home_write(".local/share/caveman/levels/mine.json", "{\"name\": \"Wet\", \"rain\": 200}");
    Level *built_in = levels_open("meadow"), *own = levels_open("mine");
    assert_false(keep_level_is_new(built_in) || keep_level_is_new(own));
    level_free(built_in);
    level_free(own);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_joiner_watches_it_come_plays_on_its_backdrop_and_keeps_it),
        HOME_TEST(a_stage_is_kept_and_clipped_from_its_own_result),
        HOME_TEST(neither_a_built_in_level_nor_one_that_the_user_wrote_is_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
