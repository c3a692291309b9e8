/* Whole local games, from the lobby to the replay, on an invented clock. */
#include "tests/support/check.h"

#include "shared/base/numbers.h"
#include "shared/modes/arena/options.h"
#include "tests/support/allocations.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"

static Driver start_playing(Start start) {
    Launch launch = driver_launch(start);
    launch.skill = SKILL_NORMAL;
    option_set(&launch.server.values, &rounds_option, NO_SEAT, 1);
    Driver game = driver_start(launch);
    assert_string_equal(driver_screen(&game), "game");
    DRIVER_UNTIL(&game, driver_status(&game).phase == PHASE_PLAYING);
    return game;
}

/* Which way each caveman goes, once the keys that are down have had a moment. */
static void expect_moves(Driver *game, int first, int second) {
    driver_frames(game, 8);
    MatchStatus before = driver_status(game);
    driver_frames(game, 3);
    MatchStatus after = driver_status(game);
    assert_int_equal(sign_int(after.seats[0].x - before.seats[0].x), first);
    assert_int_equal(sign_int(after.seats[1].x - before.seats[1].x), second);
}

TEST(a_press_shows_in_the_very_next_frame) {
    Driver game = start_playing(START_LOCAL);
    MatchStatus before = driver_status(&game);
    driver_hold(&game, KEY_D, true);
    driver_hold(&game, KEY_LEFT, true);
    driver_frames(&game, 1);
    assert_true(driver_status(&game).seats[0].x > before.seats[0].x);
    assert_true(driver_status(&game).seats[1].x < before.seats[1].x);
    driver_stop(&game);
}

TEST(gamepads_come_and_go_beside_the_keyboard) {
    Driver game = start_playing(START_LOCAL);
    int first = driver_plug_pad(&game);
    driver_pad_lean(&game, first, -30000, 9000);
    driver_hold(&game, KEY_RIGHT, true);
    expect_moves(&game, -1, 1);
    driver_hold(&game, KEY_RIGHT, false);
    driver_pad_lean(&game, first, 4000, 0);
    int second = driver_plug_pad(&game);
    driver_pad_hold(&game, second, PAD_LEFT, true);
    expect_moves(&game, 0, -1);

    int32_t ground = driver_status(&game).seats[0].y;
    driver_pad_press(&game, first, PAD_SOUTH);
    assert_true(driver_status(&game).seats[0].y < ground);
    driver_pad_press(&game, first, PAD_EAST); /* in a menu this is Back */
    assert_string_equal(driver_screen(&game), "game");

    driver_unplug_pad(&game, second);
    DRIVER_UNTIL(&game, driver_is_on(&game, "pause"));
    assert_int_equal(game.app->input.controls.hands[1].held, 0);
    driver_pad_press(&game, first, PAD_START);
    DRIVER_UNTIL(&game, driver_is_on(&game, "game"));
    driver_stop(&game);
}

TEST(a_hit_rumbles_unless_that_is_off) {
    for (int rumble = 0; rumble < 2; rumble++) {
        Driver game = start_playing(START_SOLO);
        game.app->preferences.settings.rumble = rumble;
        driver_plug_pad(&game);
        driver_skip_to(&game, "result");
        assert_int_equal(game.testbed->rumbles > 0, rumble);
        driver_stop(&game);
    }
}

TEST(a_pause_names_who_paused_and_ends_with_a_count) {
    Driver game = start_playing(START_LOCAL);
    game.app->input.controls.pads_swapped = true;
    driver_pad_press(&game, driver_plug_pad(&game), PAD_START);
    driver_press(&game, KEY_SPACE); /* a jump that came too late does not resume */
    driver_frames(&game, 5);
    DRIVER_UNTIL(&game, current_game_is_paused(&game.app->current));
    assert_int_equal(game.app->current.room.paused_by, 1);
    int32_t tick = driver_status(&game).tick;
    driver_choose(&game, "Settings");
    driver_frames(&game, 30);
    driver_press(&game, KEY_ESCAPE);
    driver_press(&game, KEY_ESCAPE);
    DRIVER_UNTIL(&game, driver_is_on(&game, "game"));
    driver_frames(&game, RESUME_TICKS - 10);
    assert_int_equal(driver_status(&game).tick, tick);
    driver_frames(&game, 20);
    assert_true(driver_status(&game).tick > tick);

    driver_press(&game, KEY_ESCAPE);
    driver_choose(&game, "Leave");
    assert_string_equal(driver_screen(&game), "dialog");
    driver_choose(&game, "Leave");
    assert_true(driver_is_on(&game, "title") && !game.app->current.game);
    driver_stop(&game);
}

TEST(the_lobby_is_for_running_about_and_choosing) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_choose(&game, "Play here");
    driver_choose(&game, "Two players");
    assert_string_equal(driver_screen(&game), "lobby");
    driver_hold(&game, KEY_A, true);
    expect_moves(&game, -1, 0);
    driver_press(&game, KEY_TAB);
    expect_moves(&game, 0, 0);
    driver_hold(&game, KEY_A, false);

    const RoomState *room = &game.app->current.room;
    Choices before = room->next;
    driver_choose(&game, "Arena");
    driver_choose(&game, "Rounds");
    driver_choose(&game, game.app->preferences.settings.names[1]);
    driver_frames(&game, 5);
    assert_string_not_equal(room->next.level, before.level);
    assert_int_equal(option_get(&room->next.values, &rounds_option, NO_SEAT),
                     option_get(&before.values, &rounds_option, NO_SEAT) + 1);
    assert_true(option_get(&room->next.values, &hearts_option, 0) == HEARTS_DEFAULT &&
                option_get(&room->next.values, &hearts_option, 1) == 4);

    before = room->next;
    driver_press(&game, KEY_ESCAPE);
    driver_press(&game, KEY_RETURN);
    DRIVER_UNTIL(&game, driver_is_on(&game, "game"));
    assert_string_equal(game.app->current.view.level->name, before.level);
    driver_stop(&game);
}

TEST(the_result_ignores_keys_for_a_second_then_starts_a_rematch) {
    Driver game = start_playing(START_VS_BOT);
    driver_skip_to(&game, "result");
    for (int i = 0; i < 25; i++) {
        driver_press(&game, KEY_RETURN);
        driver_press(&game, KEY_ESCAPE);
        assert_string_equal(driver_screen(&game), "result");
    }
    assert_int_equal(game.app->current.room.seats[1].matches_won, 1);
    driver_frames(&game, 15);
    driver_press(&game, KEY_RETURN);
    DRIVER_UNTIL(&game, driver_is_on(&game, "game"));
    driver_stop(&game);
}

TEST(survival_is_scored_and_can_be_played_again_alone) {
    Driver game = start_playing(START_SOLO);
    driver_hold(&game, KEY_D, true);
    driver_skip_to(&game, "result");
    const CurrentGame *current = &game.app->current;
    assert_true(current->has_scores && current->place == 0);
    assert_int_equal(current->scores.items[0].score, driver_status(&game).seats[0].score);
    home_expect(".local/share/caveman/scores.json", game.app->preferences.settings.names[0]);
    driver_frames(&game, 61);
    driver_press(&game, KEY_RETURN);
    DRIVER_UNTIL(&game, driver_is_on(&game, "game"));
    driver_stop(&game);
}

TEST(play_allocates_nothing) {
    if (allocations_so_far() < 0) {
        skip();
    }
    Driver game = start_playing(START_VS_BOT);
    driver_press(&game, KEY_F3);
    long before = allocations_so_far();
    assert_true(before > 0);
    const Key keys[] = {KEY_A, KEY_W, KEY_D, KEY_F, KEY_S, KEY_G, KEY_H};
    int frames = 0;
    for (; driver_status(&game).phase != PHASE_ROUND_OVER; frames++) {
        driver_hold(&game, keys[frames / 20 % COUNT_OF(keys)], frames % 20 < 19);
        driver_frames(&game, 1);
    }
    driver_frames(&game, 60); /* into the slow motion */
    driver_press(&game, KEY_ESCAPE);
    driver_frames(&game, 10);
    assert_true(frames > 5 * TICKS_PER_SECOND);
    assert_int_equal(allocations_so_far(), before);
    driver_stop(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_press_shows_in_the_very_next_frame),
        HOME_TEST(gamepads_come_and_go_beside_the_keyboard),
        HOME_TEST(a_hit_rumbles_unless_that_is_off),
        HOME_TEST(a_pause_names_who_paused_and_ends_with_a_count),
        HOME_TEST(the_lobby_is_for_running_about_and_choosing),
        HOME_TEST(the_result_ignores_keys_for_a_second_then_starts_a_rematch),
        HOME_TEST(survival_is_scored_and_can_be_played_again_alone),
        HOME_TEST(play_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
