/* Village with a mouse, and with a finger. */
#include "tests/support/check.h"

#include "client/modes/village/buttons.h"
#include "shared/platform/files.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"

static const Tile SITE = {14, 9}; /* open ground in the meadow */

static const VillageWorld *world_of(const Driver *game) {
    return game->app->current.view.current;
}

static Driver start_village(Start start, const char *level, bool no_predict) {
    Launch launch = driver_launch(start);
    launch.server.mode = &village_mode;
    launch.server.level = level;
    launch.no_predict = no_predict;
    launch.skill = SKILL_NORMAL;
    Driver game = driver_start(launch);
    driver_skip_to(&game, "game");
    while (driver_status(&game).phase != PHASE_PLAYING) {
        driver_skip_frame(&game);
    }
    return game;
}

static void settle(Driver *game) {
    for (int i = 0; i < 3 * TICKS_PER_SECOND; i++) {
        const Person *people = game->app->current.people;
        if (!people[0].order.kind && !people[0].order.tap && !people[1].order.kind &&
            !people[1].order.tap) {
            return;
        }
        driver_skip_frame(game);
    }
    fail_msg("the order was never carried out");
}

static void point_at(Driver *game, Spot at, bool touch) {
    driver_send(game, (InputEvent){
                          .kind = INPUT_EVENT_POINTER_PRESS, .x = at.x, .y = at.y, .touch = touch});
    settle(game);
}

static Spot button_of(const Driver *game, int seat, Deed deed, int card) {
    PanelButtons buttons =
        panel_buttons(world_of(game), village_level(game->app->current.view.level), seat);
    for (int i = 0; i < buttons.count; i++) {
        Rect rect = buttons.items[i].rect;
        if (buttons.items[i].deed == deed && buttons.items[i].card == card) {
            return (Spot){rect.x + rect.width / 2, rect.y + rect.height / 2};
        }
    }
    fail_msg("there is no button for deed %d", (int)deed);
    return (Spot){0};
}

static void press(Driver *game, Deed deed, int card, bool touch) {
    point_at(game, button_of(game, 0, deed, card), touch);
}

TEST(a_mouse_walks_builds_aims_upgrades_sells_and_calls_the_wave) {
    for (int no_predict = 0; no_predict < 2; no_predict++) {
        Driver game = start_village(START_SOLO, "meadow", no_predict);
        point_at(&game, tile_spot(SITE), false);
        assert_true(tile_equals(world_of(&game)->players[0].tile, SITE));
        press(&game, DEED_OPEN, 0, false);
        Spot card = button_of(&game, 0, DEED_CHOOSE, 3);
        driver_point(&game, card.x, card.y);
        settle(&game);
        assert_true(world_of(&game)->players[0].choice == 3 && !world_of(&game)->towers[0].level);
        press(&game, DEED_CHOOSE, 0, false);
        press(&game, DEED_AIM, 0, false);
        press(&game, DEED_UPGRADE, 0, false);
        press(&game, DEED_UPGRADE, 0, false);
        press(&game, DEED_CHOOSE, 1, false);
        Tower tower = world_of(&game)->towers[0];
        assert_true(tower.kind == 0 && tower.level == 3 && tower.branch == 1 &&
                    tower.aim == AIM_NEAREST);
        press(&game, DEED_SELL, 0, false);
        assert_int_equal(world_of(&game)->towers[0].level, 0);
        press(&game, DEED_CALL, 0, false);
        assert_int_equal(world_of(&game)->wave, 1);
        driver_stop(&game);
    }
}

TEST(a_finger_s_first_tap_on_a_card_shows_it_and_the_second_buys_it) {
    Driver game = start_village(START_SOLO, "meadow", false);
    point_at(&game, tile_spot(SITE), true);
    point_at(&game, tile_spot(SITE), true);
    press(&game, DEED_CHOOSE, 4, true);
    assert_true(world_of(&game)->players[0].choice == 4 && !world_of(&game)->towers[0].level);
    press(&game, DEED_CHOOSE, 4, true);
    assert_true(world_of(&game)->towers[0].level == 1 && world_of(&game)->towers[0].kind == 4);

    Tile next = {SITE.column + 1, SITE.row};
    point_at(&game, tile_spot(next), true);
    press(&game, DEED_OPEN, 0, true);
    point_at(&game, tile_spot(SITE), true); /* it closes the picker, and sells nothing on arrival */
    assert_true(tile_equals(world_of(&game)->players[0].tile, SITE) &&
                !world_of(&game)->players[0].picking);
    assert_int_equal(world_of(&game)->towers[0].level, 1);
    driver_stop(&game);
}

TEST(a_key_takes_over_from_a_click) {
    Driver game = start_village(START_SOLO, "meadow", false);
    driver_click(&game, SCREEN_WIDTH - 1, PANEL_TOP - 1);
    driver_press(&game, KEY_W);
    driver_frames(&game, 30);
    assert_true(world_of(&game)->players[0].tile.column <= 10);
    driver_stop(&game);
}

TEST(each_panel_obeys_for_its_own_player_and_a_bot_agrees_to_hurry) {
    Driver game = start_village(START_LOCAL, "meadow", false);
    point_at(&game, button_of(&game, 1, DEED_HURRY, 0), false);
    assert_true(!world_of(&game)->players[0].hurries && world_of(&game)->players[1].hurries);
    driver_stop(&game);

    game = start_village(START_VS_BOT, "meadow", false);
    press(&game, DEED_HURRY, 0, false);
    DRIVER_UNTIL(&game, village_is_hurried(world_of(&game)));
    driver_stop(&game);
}

TEST(cards_that_do_not_fit_are_on_another_page) {
    home_write("many.json",
               "{'kind': 'village', 'extras': true, 'village': [9, 6], 'paths': [[[0, 7], [9, 7]]],"
               "'towers': [{'name': 'sixth', 'levels': [{}]}], 'waves': [{'spawns': [{'enemyType': "
               "'orc', 'count': 1}]}]}");
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/many.json", getenv("HOME"));
    Driver game = start_village(START_SOLO, path, false);
    press(&game, DEED_OPEN, 0, false);
    press(&game, DEED_TURN, 4, false);
    press(&game, DEED_CHOOSE, 5, false);
    assert_true(world_of(&game)->towers[0].level == 1 && world_of(&game)->towers[0].kind == 5);
    driver_stop(&game);
}

TEST(upgrade_clicked_on_the_way_to_the_huts_calls_no_wave) {
    Driver game = start_village(START_SOLO, "meadow", false);
    Tile hut = village_nearest_hut(village_level(game.app->current.view.level), SITE);
    point_at(&game, tile_spot(SITE), false);
    press(&game, DEED_OPEN, 0, false);
    press(&game, DEED_CHOOSE, 0, false);
    Spot upgrade = button_of(&game, 0, DEED_UPGRADE, 0);
    driver_send(&game, (InputEvent){INPUT_EVENT_POINTER_PRESS, .x = tile_spot(hut).x,
                                    .y = tile_spot(hut).y});
    point_at(&game, upgrade, false);
    assert_true(tile_equals(world_of(&game)->players[0].tile, hut));
    assert_int_equal(world_of(&game)->wave, 0);
    driver_stop(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_mouse_walks_builds_aims_upgrades_sells_and_calls_the_wave),
        HOME_TEST(a_finger_s_first_tap_on_a_card_shows_it_and_the_second_buys_it),
        HOME_TEST(a_key_takes_over_from_a_click),
        HOME_TEST(each_panel_obeys_for_its_own_player_and_a_bot_agrees_to_hurry),
        HOME_TEST(cards_that_do_not_fit_are_on_another_page),
        HOME_TEST(upgrade_clicked_on_the_way_to_the_huts_calls_no_wave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
