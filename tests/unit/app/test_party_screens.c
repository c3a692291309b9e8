/* Taking turns, at one machine and online, and the bot that matches its player. */
#include "tests/support/check.h"

#include <string.h>

#include "shared/modes/arena/options.h"
#include "shared/rules/look.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"

static Driver open_party(const char *names, const char *kind) {
    char settings[256];
    snprintf(settings, sizeof settings, "{\"party\": [%s]}", names);
    home_write(".config/caveman/settings.json", settings);
    Driver game = driver_start(driver_launch_quick(START_TITLE));
    driver_choose(&game, "Play here");
    driver_choose(&game, "A party");
    driver_choose(&game, kind);
    DRIVER_UNTIL(&game, driver_is_on(&game, "standings"));
    driver_frames(&game, 10);
    return game;
}

static const char *seated(const Driver *game, int seat) {
    return game->app->current.room.seats[seat].name;
}

/* From the standings to whatever follows the result. Returns the winning seat. */
static int play_match(Driver *game) {
    driver_press(game, KEY_RETURN);
    driver_skip_to(game, "result");
    int winner = driver_status(game).winner;
    driver_frames(game, 70);
    driver_press(game, KEY_RETURN);
    return winner;
}

TEST(names_are_added_changed_taken_off_and_remembered) {
    Driver game = driver_start(driver_launch_quick(START_TITLE));
    driver_choose(&game, "Play here");
    driver_choose(&game, "A party");
    const char *names[] = {"Ann", "穴居人", "Cy", "Di"};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(driver_row(&game, "Cup")->disabled, i < BRACKET_MIN);
        driver_choose(&game, "Add a name");
        driver_type(&game, names[i]);
        driver_press(&game, KEY_RETURN);
    }
    driver_choose(&game, "Cy");
    driver_press(&game, KEY_BACKSPACE);
    driver_press(&game, KEY_RETURN);
    driver_stop(&game);

    Settings settings;
    Error warning;
    assert_true(settings_load(&settings, &warning));
    assert_int_equal(settings.party_count, 3);
    assert_string_equal(settings.party[1], "穴居人");
    assert_string_equal(settings.party[2], "Di");
}

TEST(the_winner_keeps_the_keys_and_the_loser_goes_to_the_back) {
    Driver game = open_party("\"Ann\", \"Bo\", \"Cy\"", "Winner stays on");
    char waiting[NAME_SIZE] = "Cy";
    for (int match = 0; match < 3; match++) {
        RoomState before = game.app->current.room;
        int winner = play_match(&game);
        assert_string_equal(driver_screen(&game), "standings");
        assert_int_not_equal(winner, NO_SEAT);
        assert_string_equal(seated(&game, winner), before.seats[winner].name);
        assert_string_equal(seated(&game, 1 - winner), waiting);
        memcpy(waiting, before.seats[1 - winner].name, NAME_SIZE);
    }
    driver_stop(&game);
}

TEST(a_cup_of_five_with_twins_and_a_walkover_reaches_its_podium) {
    Driver game = open_party("\"Sam\", \"Sam\", \"Cy\", \"Di\", \"Ed\"", "Cup");
    driver_press(&game, KEY_DELETE);
    driver_choose(&game, seated(&game, 0));
    driver_frames(&game, 10);
    int decided = 0;
    while (driver_is_on(&game, "standings")) {
        assert_string_not_equal(seated(&game, 0), seated(&game, 1));
        decided += play_match(&game) != NO_SEAT;
    }
    assert_string_equal(driver_screen(&game), "podium");
    assert_int_equal(decided, 3);
    driver_frames(&game, 130);
    driver_press(&game, KEY_ESCAPE);
    assert_string_equal(driver_screen(&game), "roster");
    driver_stop(&game);
}

TEST(a_third_friend_is_offered_a_turn_and_the_loser_gives_it) {
    Driver host = driver_start(driver_launch_quick(START_HOST));
    DRIVER_UNTIL(&host, driver_is_on(&host, "lobby"));
    Driver guest = driver_join(&host, "127.0.0.1", "");
    Driver third = driver_join(&host, "http://127.0.0.1:22830/#name=Cy", "");
    driver_choose(&third, "Watch and wait");
    DRIVER_UNTIL(&host, host.app->current.room.queue_length == 1);
    driver_press(&host, KEY_RETURN);
    driver_press(&guest, KEY_RETURN);
    driver_skip_to(&host, "result");
    int lost = 1 - driver_status(&host).winner;
    Driver *loser = lost == 0 ? &host : &guest;
    driver_frames(loser, 70);
    driver_press(loser, KEY_RETURN);
    DRIVER_UNTIL(&third, third.app->current.seat == lost && driver_is_on(&third, "lobby"));
    assert_string_equal(seated(loser, lost), "Cy");
    assert_int_equal(session_place_in_queue(current_game_session(&loser->app->current)), 1);
    driver_stop(&third);
    driver_stop(&guest);
    driver_stop(&host);
}

TEST(a_host_watches_a_cup_and_its_podium_outlasts_the_server) {
    Driver host = driver_start(driver_launch_quick(START_TITLE));
    driver_choose(&host, "Host a game");
    driver_choose(&host, "Cup");
    driver_go_to(&host, "Bots among them");
    driver_press(&host, KEY_LEFT);
    driver_choose(&host, "This screen");
    driver_choose(&host, "Open the lobby");
    DRIVER_UNTIL(&host, driver_is_on(&host, "lobby") && host.app->current.cup.bracket.count == 2);
    Driver guest = driver_join(&host, "127.0.0.1", "");
    for (int waited = 0; !driver_is_on(&guest, "podium"); waited++) {
        assert_true(waited < 1200);
        assert_int_equal(host.app->current.seat, NO_SEAT);
        driver_press(&guest, KEY_RETURN);
        for (int i = 0; i < 30; i++) {
            driver_skip_frame(&guest);
        }
    }
    assert_string_equal(driver_screen(&host), "podium");
    assert_int_equal(session_entrant(current_game_session(&guest.app->current)), 2);
    driver_stop(&host);
    DRIVER_UNTIL(&guest, !guest.app->current.game);
    assert_string_equal(driver_screen(&guest), "podium");
    driver_stop(&guest);
}

TEST(match_me_steps_down_for_each_lost_round_and_is_remembered) {
    home_write(".config/caveman/settings.json", "{\"matched_step\": 9}");
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_choose(&game, "Play here");
    assert_string_equal(driver_row(&game, "Skill")->value, "Match me (9)");
    driver_choose(&game, "Against a bot");
    DRIVER_UNTIL(&game, driver_is_on(&game, "lobby"));
    driver_press(&game, KEY_RETURN);
    driver_skip_to(&game, "result");
    assert_int_equal(driver_status(&game).seats[0].wins, 0);
    Skill expected = (Skill)9;
    for (int round = 0; round < ROUNDS_DEFAULT; round++) {
        expected = skill_match(expected, false);
    }
    char label[NAME_SIZE];
    snprintf(label, sizeof label, "Bot, step %d", (int)expected);
    assert_string_equal(game.app->current.view.names[1], label);
    driver_stop(&game);
    Settings settings;
    Error warning;
    assert_true(settings_load(&settings, &warning));
    assert_true(settings.matched_step == (int)expected && expected < 9);
}

TEST(a_character_is_remembered_and_seen_by_the_other) {
    Driver host = driver_start(driver_launch_quick(START_HOST));
    DRIVER_UNTIL(&host, driver_is_on(&host, "lobby"));
    home_write(".config/caveman/settings.json", "{\"character\": \"pip\"}");
    Driver guest = driver_join(&host, "127.0.0.1", "");
    DRIVER_UNTIL(&host, strcmp(look_name(driver_status(&host).seats[1].look), "Pip") == 0);
    driver_stop(&guest);
    driver_stop(&host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(names_are_added_changed_taken_off_and_remembered),
        HOME_TEST(the_winner_keeps_the_keys_and_the_loser_goes_to_the_back),
        HOME_TEST(a_cup_of_five_with_twins_and_a_walkover_reaches_its_podium),
        HOME_TEST(a_third_friend_is_offered_a_turn_and_the_loser_gives_it),
        HOME_TEST(a_host_watches_a_cup_and_its_podium_outlasts_the_server),
        HOME_TEST(match_me_steps_down_for_each_lost_round_and_is_remembered),
        HOME_TEST(a_character_is_remembered_and_seen_by_the_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
