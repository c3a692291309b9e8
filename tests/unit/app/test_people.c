/* Whom one plays with: private rooms, muting, a host's say, and the invitation to the internet. */
#include "tests/support/check.h"

#include <string.h>

#include "tests/support/client/driver.h"
#include "tests/support/home.h"
#include "tests/support/rig.h"
#include "tests/support/scratch.h"

static Driver start_hosting(void) {
    Driver host = driver_start(driver_launch(START_HOST));
    DRIVER_UNTIL(&host, driver_is_on(&host, "lobby"));
    return host;
}

static void choose_in_options(Driver *game, const char *row, const char *then) {
    driver_frames(game, 5);
    driver_press(game, KEY_TAB);
    driver_choose(game, row);
    if (then) {
        driver_choose(game, then);
    }
}

TEST(a_host_removes_a_guest_who_is_told_so) {
    Driver host = start_hosting(), guest = driver_join(&host, "127.0.0.1", "Pest");
    choose_in_options(&host, "Mute, remove", "Remove Pest");
    assert_string_equal(driver_screen(&host), "lobby");
    DRIVER_UNTIL(&guest, driver_is_on(&guest, "dialog"));
    assert_text_contains(guest.app->current.why_ended.text, "removed you");
    assert_int_equal(room_state_players(&host.app->current.room), 1);
    driver_stop(&guest);
    driver_stop(&host);
}

TEST(muted_chat_is_not_shown) {
    Driver host = start_hosting(), guest = driver_join(&host, "127.0.0.1", "Pest");
    choose_in_options(&host, "Mute, remove", "Mute chat");
    session_chat(current_game_session(&guest.app->current), "ugh");
    DRIVER_UNTIL(&guest, guest.app->current.chat.count == 1);
    driver_frames(&host, 10);
    assert_int_equal(host.app->current.chat.count, 0);
    driver_stop(&guest);
    driver_stop(&host);
}

TEST(the_router_is_asked_only_when_the_host_says_so) {
    Driver host = start_hosting();
    MemoryNetwork *network = host.testbed->network;
    assert_false(network->router_asked);
    network->router_state = FORWARDING_REFUSED;
    network->router_text = (ForwardingText){"It refused."};
    choose_in_options(&host, "Invite over the internet", NULL);
    driver_press(&host, KEY_RETURN);
    assert_true(network->router_asked);
    assert_string_equal(host.testbed->copied, "");

    network->router_state = FORWARDING_OPEN;
    network->router_text = (ForwardingText){"http://192.0.2.1:22830/#pass=sesame"};
    driver_frames(&host, 1);
    driver_press(&host, KEY_RETURN);
    assert_string_equal(host.testbed->copied, network->router_text.text);
    driver_stop(&host);
}

TEST(a_friend_types_the_code_of_a_private_room) {
    Driver bystander = driver_start(driver_launch(START_TITLE));
    Network *network = &bystander.testbed->network->network;
    ServerConfig config = {.options = server_options_default(),
                           .built_in = rig_levels(),
                           .rules_fingerprint = rig_fingerprint()};
    Error error;
    HostedServer *server = network->host(network, &config, &error);
    Driver owner = driver_join(&bystander, "127.0.0.1", "Owner");
    choose_in_options(&owner, "Private room", "Private room");
    const CurrentGame *current = &owner.app->current;
    DRIVER_UNTIL(&owner, current->room.code[0]);
    assert_text_contains(current->invitation.shown[0], current->room.code);

    Driver friend = driver_join(&bystander, "127.0.0.1", "Friend");
    assert_int_not_equal(friend.app->current.room_number, current->room_number);
    choose_in_options(&friend, "Private room", "Type a room's code");
    driver_type(&friend, current->room.code);
    driver_press(&friend, KEY_RETURN);
    DRIVER_UNTIL(&owner, strcmp(current->room.seats[1].name, "Friend") == 0);
    server->close(server);
    driver_stop(&friend);
    driver_stop(&owner);
    driver_stop(&bystander);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_host_removes_a_guest_who_is_told_so),
        HOME_TEST(muted_chat_is_not_shown),
        HOME_TEST(the_router_is_asked_only_when_the_host_says_so),
        HOME_TEST(a_friend_types_the_code_of_a_private_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
