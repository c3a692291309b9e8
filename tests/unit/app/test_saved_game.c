/* A local Village is saved between waves, and taken up again from Play here. */
#include "tests/support/check.h"

#include <stdio.h>
#include <string.h>

#include "client/screens/widgets/posters.h"
#include "shared/modes/village/query.h"
#include "shared/platform/files.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"

#define SAVE ".local/share/caveman/saved-game.json"

static const VillageWorld *world_of(const Driver *game) {
    return game->app->current.view.confirmed;
}

static void tap(Driver *game, Key key) {
    driver_press(game, key);
    driver_frames(game, 3);
}

/* Alone on the meadow, with one sling, until the first wave is over. */
static Driver clear_a_wave(void) {
    Launch launch = driver_launch(START_SOLO);
    launch.server.mode = &village_mode;
    Driver game = driver_start(launch);
    DRIVER_UNTIL(&game, driver_status(&game).phase == PHASE_PLAYING);
    tap(&game, KEY_F);
    tap(&game, KEY_F);
    while (!world_of(&game)->waiting || world_of(&game)->wave == 0) {
        driver_skip_frame(&game);
    }
    return game;
}

static Driver open_play_here(void) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_play_here(&game, "Village");
    return game;
}

static void go_on(Driver *game) {
    driver_choose(game, "Continue");
    driver_skip_to(game, "game");
}

/* Saves the fixture, with one piece of its text replaced. */
static void install_fixture(const char *from, const char *to) {
    Error error;
    size_t size;
    char *text = files_read(CAVEMAN_SOURCE_DIR "/tests/fixtures/saved-game-format-1.json", 1 << 16,
                            &size, &error);
    assert_non_null(text);
    const char *at = strstr(text, from);
    assert_non_null(at);
    static char changed[1 << 16];
    snprintf(changed, sizeof changed, "%.*s%s%s", (int)(at - text), text, to, at + strlen(from));
    home_write(SAVE, changed);
    free(text);
}

TEST(a_game_left_in_a_wave_goes_on_from_before_it_and_is_forgotten_at_its_end) {
    Driver game = clear_a_wave();
    tap(&game, KEY_G);
    static VillageWorld saved;
    while (world_of(&game)->waiting) {
        saved = *world_of(&game);
        driver_skip_frame(&game);
    }
    tap(&game, KEY_H);
    driver_stop(&game);

    game = open_play_here();
    assert_non_null(driver_row(&game, "Continue Meadow, wave 2"));
    go_on(&game);
    const VillageWorld *world = world_of(&game);
    assert_true(world->wave == 1 && world->waiting && world->lives == saved.lives);
    assert_true(world->towers[0].level == 2 &&
                tile_equals(world->towers[0].tile, saved.towers[0].tile));
    assert_int_equal(world->players[0].money, saved.players[0].money);
    assert_int_equal(world->players[0].score, saved.players[0].score);
    assert_false(world->players[1].played);
    driver_skip_to(&game, "result");
    assert_true(game.app->current.has_scores);
    driver_stop(&game);

    game = open_play_here();
    assert_null(driver_row(&game, "Continue"));
    driver_stop(&game);
}

/* Its map is called Meadow, but has other ground, towers and waves than any Meadow of today. */
TEST(a_format_1_game_from_other_rules_opens_at_its_wave_with_its_towers_and_money) {
    install_fixture("", "");
    Driver game = open_play_here();
    go_on(&game);
    const VillageWorld *world = world_of(&game);
    const VillageLevel *level = village_level(game.app->current.view.level);
    assert_true(world->wave == 2 && world->lives == 7 && world->gentle && world->endless &&
                !world->won);
    assert_true(world->players[0].money == 61 && world->players[1].money == 17 &&
                game.app->current.has_bot);
    assert_true(world->players[1].score == 90 && world->players[0].statistics.kills == 8);
    const Tower *tower = &world->towers[1];
    assert_string_equal(village_branch_name(level, tower), "javelin");
    assert_true(tower->owner == 1 && tower->aim == AIM_STRONGEST &&
                tile_equals(tower->tile, (Tile){2, 5}));
    driver_stop(&game);
}

TEST(a_damaged_game_is_set_aside_with_a_message) {
    static const char *const damage[][2] = {
        {"\"state\": {", "\"state\": {{"},
        {"\"lives\": 7", "\"lives\": 0"},
        {"\"row\": 5", "\"row\": 7"},
        {"\"kind\": \"spear\"", "\"kind\": \"laser\""},
        {"\"mode\": \"village\"", "\"mode\": \"versus\""},
        {"\"paths\"", "\"roads\""},
    };
    for (int i = 0; i < COUNT_OF(damage); i++) {
        install_fixture(damage[i][0], damage[i][1]);
        Driver game = open_play_here();
        assert_null(driver_row(&game, "Continue"));
        assert_true(driver_has_toast(&game, "saved-game.json.bad"));
        driver_stop(&game);
    }
    home_expect(SAVE ".bad.2", "\"lives\": 0");
}

TEST(a_newer_game_is_neither_offered_nor_replaced) {
    install_fixture("\"format\": 1", "\"format\": 2");
    Driver game = open_play_here();
    assert_null(driver_row(&game, "Continue"));
    driver_stop(&game);
    game = clear_a_wave();
    assert_true(driver_has_toast(&game, "newer"));
    driver_stop(&game);
    home_expect(SAVE, "\"format\": 2");
}

TEST(a_click_on_village_s_picture_leads_to_its_saved_game) {
    install_fixture("{", "{");
    Driver game = driver_start(driver_launch(START_TITLE));
    const Stack *stack = &game.app->stack;
    driver_choose(&game, "Play here");
    Rect pictures = menu_header(&stack->menu);
    driver_click(&game, pictures.x + pictures.width - POSTER_WIDTH / 2,
                 pictures.y + POSTER_HEIGHT / 2);
    assert_ptr_equal(&stack->menu.rows[stack_top(stack)->cursor.row],
                     driver_row(&game, "Continue"));
    driver_stop(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_game_left_in_a_wave_goes_on_from_before_it_and_is_forgotten_at_its_end),
        HOME_TEST(a_format_1_game_from_other_rules_opens_at_its_wave_with_its_towers_and_money),
        HOME_TEST(a_damaged_game_is_set_aside_with_a_message),
        HOME_TEST(a_newer_game_is_neither_offered_nor_replaced),
        HOME_TEST(a_click_on_village_s_picture_leads_to_its_saved_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
