/* Two games in one process, one hosting on a network in memory and one joining it. */
#include "tests/support/check.h"

#include <string.h>

#include "shared/modes/village/world.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"

typedef struct {
    Driver host, guest;
    AddressText address;
} HostAndGuest;

static AddressText invitation_of(const Driver *host) {
    int count;
    return address_text(game_addresses(host->app->current.game, &count));
}

/* Leaves the host in its lobby and the guest on the Join screen. */
static void open_pair(HostAndGuest *pair, const char *password) {
    Launch launch = driver_launch(START_HOST);
    launch.server.password = password;
    snprintf(launch.name, sizeof launch.name, "Host");
    pair->host = driver_start(launch);
    DRIVER_UNTIL(&pair->host, driver_is_on(&pair->host, "lobby"));
    pair->address = invitation_of(&pair->host);

    launch = driver_launch(START_TITLE);
    snprintf(launch.name, sizeof launch.name, "Guest");
    pair->guest = driver_start_beside(&pair->host, launch);
    driver_choose(&pair->guest, "Join");
}

static void enter(Driver *game, const char *text) {
    assert_string_equal(driver_screen(game), "text entry");
    driver_type(game, text);
    driver_press(game, KEY_RETURN);
}

static void join_by_address(HostAndGuest *pair) {
    driver_choose(&pair->guest, "Type an address");
    enter(&pair->guest, pair->address.text);
    DRIVER_UNTIL(&pair->guest, !driver_is_on(&pair->guest, "connecting"));
}

static void close_pair(HostAndGuest *pair) {
    driver_stop(&pair->guest);
    driver_stop(&pair->host);
}

TEST(hosting_takes_three_key_presses) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_press(&game, KEY_DOWN);
    driver_press(&game, KEY_RETURN);
    driver_press(&game, KEY_RETURN);
    DRIVER_UNTIL(&game, driver_is_on(&game, "lobby"));

    driver_press(&game, KEY_TAB);
    driver_choose(&game, "Add a bot");
    driver_press(&game, KEY_RETURN);
    DRIVER_UNTIL(&game, driver_is_on(&game, "game"));
    assert_string_equal(game.app->current.room.seats[1].name, "Bot");
    assert_string_equal(game.app->current.view.names[1], "Bot, step 4");
    driver_stop(&game);
}

TEST(a_listed_room_can_be_watched) {
    HostAndGuest pair;
    open_pair(&pair, NULL);
    const char *name = pair.host.app->launch.name;
    DRIVER_UNTIL(&pair.guest, driver_row(&pair.guest, name) &&
                                  strstr(driver_row(&pair.guest, name)->help, "waiting"));
    assert_int_equal(pair.guest.app->stack.menu.rows[1].kind, ROW_NOTE); /* it has no second row */
    driver_press(&pair.guest, KEY_TAB);
    DRIVER_UNTIL(&pair.guest, driver_is_on(&pair.guest, "lobby"));
    assert_int_equal(current_game_seat(&pair.guest.app->current), NO_SEAT);
    DRIVER_UNTIL(&pair.host, pair.host.app->current.room.spectators == 1);
    driver_press(&pair.guest, KEY_TAB);
    assert_null(driver_row(&pair.guest, "Mode"));
    close_pair(&pair);
}

TEST(a_full_game_offers_to_watch) {
    HostAndGuest pair;
    open_pair(&pair, NULL);
    driver_press(&pair.host, KEY_TAB);
    driver_choose(&pair.host, "Add a bot");
    const char *name = pair.host.app->launch.name;
    DRIVER_UNTIL(&pair.guest, driver_row(&pair.guest, name) &&
                                  strstr(driver_row(&pair.guest, name)->value, "Full: watch"));
    driver_choose(&pair.guest, name);
    DRIVER_UNTIL(&pair.guest, driver_is_on(&pair.guest, "dialog"));
    driver_choose(&pair.guest, "Watch");
    DRIVER_UNTIL(&pair.host, pair.host.app->current.room.spectators == 1);
    close_pair(&pair);
}

TEST(a_new_name_reaches_the_room_and_differs_from_the_others) {
    HostAndGuest pair;
    open_pair(&pair, NULL);
    join_by_address(&pair);
    const SeatState *seats = pair.host.app->current.room.seats;
    driver_press(&pair.guest, KEY_TAB);
    driver_choose(&pair.guest, "Settings");
    driver_choose(&pair.guest, "Your name");
    enter(&pair.guest, seats[0].name);
    DRIVER_UNTIL(&pair.host, strcmp(seats[1].name, "Guest") != 0);
    assert_ptr_equal(strstr(seats[1].name, seats[0].name), seats[1].name);
    assert_string_not_equal(seats[1].name, seats[0].name);
    close_pair(&pair);
}

TEST(a_password_is_asked_for_until_it_is_right) {
    HostAndGuest pair;
    open_pair(&pair, "flint");
    join_by_address(&pair);
    enter(&pair.guest, "slate");
    DRIVER_UNTIL(&pair.guest, !driver_is_on(&pair.guest, "connecting"));
    enter(&pair.guest, "flint");
    DRIVER_UNTIL(&pair.guest, !driver_is_on(&pair.guest, "connecting"));
    assert_string_equal(driver_screen(&pair.guest), "lobby");
    home_expect(".config/caveman/settings.json", pair.address.text);
    close_pair(&pair);
}

TEST(a_bad_address_can_be_mended_and_a_join_cancelled) {
    HostAndGuest pair;
    open_pair(&pair, NULL);
    driver_choose(&pair.guest, "Type an address");
    enter(&pair.guest, "127.0.0.1:99999");
    assert_string_equal(pair.guest.app->preferences.settings.last_address, "");
    driver_stop(&pair.host); /* so that nobody answers */
    for (int i = 0; i < 5; i++) {
        driver_press(&pair.guest, KEY_BACKSPACE);
    }
    enter(&pair.guest, strchr(pair.address.text, ':') + 1);
    assert_string_equal(driver_screen(&pair.guest), "connecting");
    driver_press(&pair.guest, KEY_ESCAPE);
    assert_string_equal(driver_screen(&pair.guest), "join");
    assert_string_equal(driver_row(&pair.guest, "Last address")->value, pair.address.text);
    driver_stop(&pair.guest);
}

TEST(two_players_chat_pause_and_part) {
    HostAndGuest pair;
    open_pair(&pair, NULL);
    Driver *host = &pair.host, *guest = &pair.guest;
    const CurrentGame *current = &host->app->current;
    join_by_address(&pair);
    DRIVER_UNTIL(host, driver_has_toast(host, "Guest has joined"));
    driver_press(guest, KEY_T);
    enter(guest, "100%s ready");
    DRIVER_UNTIL(host, current->chat.count == 1);
    assert_string_equal(current->chat.lines[0].text, "100%s ready");

    driver_press(guest, KEY_RETURN);
    DRIVER_UNTIL(host, current->room.seats[1].ready);
    assert_string_equal(driver_screen(host), "lobby");
    driver_press(host, KEY_RETURN);
    DRIVER_UNTIL(host, driver_is_on(host, "game") && driver_is_on(guest, "game") &&
                           driver_status(guest).tick > 0);
    driver_press(guest, KEY_T);
    assert_string_equal(driver_screen(guest), "game");

    driver_press(guest, KEY_ESCAPE);
    DRIVER_UNTIL(host, driver_is_on(host, "pause"));
    assert_true(driver_row(host, "You may resume in")->disabled);
    assert_int_equal(current->room.seats[1].pauses_left, PAUSES_PER_MATCH - 1);
    driver_choose(host, "Settings");
    driver_choose(guest, "Resume");
    DRIVER_UNTIL(host, driver_is_on(host, "game") && driver_is_on(guest, "game"));

    driver_stop(guest);
    DRIVER_UNTIL(host, driver_has_toast(host, "wins by forfeit"));
    DRIVER_UNTIL(host, driver_is_on(host, "lobby"));
    driver_stop(host);
}

TEST(two_without_names_are_told_apart_and_build_in_one_village) {
    Launch launch = driver_launch(START_HOST);
    launch.server.mode = &village_mode;
    Driver host = driver_start(launch);
    DRIVER_UNTIL(&host, driver_is_on(&host, "lobby"));
    const CurrentGame *current = &host.app->current;
    launch = driver_launch(START_JOIN);
    AddressText address = invitation_of(&host);
    launch.address = address.text;
    Driver guest = driver_start_beside(&host, launch);
    DRIVER_UNTIL(&host, driver_is_on(&guest, "lobby") && room_state_players(&current->room) == 2);
    assert_string_equal(current->room.seats[0].name, "Ugg");
    assert_string_equal(current->room.seats[1].name, "Oona");

    driver_press(&host, KEY_RETURN);
    driver_press(&guest, KEY_RETURN);
    DRIVER_UNTIL(&host, driver_status(&guest).phase == PHASE_PLAYING);
    /* The host has a clock of its own, but never shows a tick older than the confirmed one. */
    DRIVER_UNTIL(&host,
                 driver_is_on(&host, "game") &&
                     ((const VillageWorld *)current->view.confirmed)->phase == PHASE_PLAYING);
    while (((const VillageWorld *)current->view.confirmed)->players[1].statistics.built == 0) {
        assert_int_equal(driver_status(&host).phase, PHASE_PLAYING);
        driver_press(&guest, KEY_SPACE);
        driver_frames(&guest, 10);
    }
    driver_stop(&guest);
    DRIVER_UNTIL(&host, driver_has_toast(&host, "Oona has left"));
    assert_string_equal(driver_screen(&host), "game");
    driver_stop(&host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(hosting_takes_three_key_presses),
        HOME_TEST(a_listed_room_can_be_watched),
        HOME_TEST(a_full_game_offers_to_watch),
        HOME_TEST(a_new_name_reaches_the_room_and_differs_from_the_others),
        HOME_TEST(a_password_is_asked_for_until_it_is_right),
        HOME_TEST(a_bad_address_can_be_mended_and_a_join_cancelled),
        HOME_TEST(two_players_chat_pause_and_part),
        HOME_TEST(two_without_names_are_told_apart_and_build_in_one_village),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
