/* Village as a player meets it: through the menus, with keys and with a gamepad. */
#include "tests/support/check.h"

#include "client/screens/replays/viewer_timeline.h"
#include "shared/base/numbers.h"
#include "shared/modes/village/query.h"
#include "shared/platform/files.h"
#include "tests/support/allocations.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"

enum {
    LONGEST_MAP_TICKS = 30 * 60 * TICKS_PER_SECOND
};

static const VillageWorld *world_of(const Driver *game) {
    assert_ptr_equal(game->app->current.view.mode, &village_mode);
    return game->app->current.view.current;
}

static Tile cursor_of(const Driver *game, int seat) {
    return world_of(game)->players[seat].tile;
}

/* The level of the tower under a seat's cursor, or 0. */
static int tower_under(const Driver *game, int seat) {
    int slot = village_tower_at(world_of(game), cursor_of(game, seat));
    return slot < 0 ? 0 : world_of(game)->towers[slot].level;
}

static Driver start_village(Start start) {
    Launch launch = driver_launch(start);
    launch.server.mode = &village_mode;
    launch.skill = SKILL_NORMAL;
    Driver game = driver_start(launch);
    DRIVER_UNTIL(&game, driver_status(&game).phase == PHASE_PLAYING);
    return game;
}

static void tap(Driver *game, Key key) {
    driver_press(game, key);
    driver_frames(game, 1);
}

/* Holds each player's own keys as a bot would, for one tick. It draws if `drawn`. */
static void play_a_tick(Driver *game, Brain *brains[SEAT_COUNT], bool drawn) {
    App *app = game->app;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        View view = app->current.view;
        view.seat = seat;
        Input wanted = brain_think(brains[seat], &view);
        for (int button = 0; button < INPUT_BUTTON_COUNT; button++) {
            Key key = app->input.controls.bindings.keys[seat][button][0];
            if (app->input.controls.keys[key] != (wanted >> button & 1)) {
                driver_hold(game, key, !app->input.controls.keys[key]);
            }
        }
    }
    if (drawn) {
        driver_frames(game, 1);
    } else {
        driver_skip_frame(game);
    }
}

TEST(every_mode_has_a_guide_of_its_own_whose_pictures_exist) {
    Driver game = driver_start(driver_launch(START_TITLE));
    for (int i = 0; i < mode_count(); i++) {
        const ModeGuide *guide = mode_guide(mode_at(i));
        assert_ptr_equal(mode_view(mode_at(i))->mode, mode_at(i));
        assert_true(!mode_at(i)->cooperative || (guide->won && guide->lost));
        for (int n = 0; n < TIP_COUNT; n++) {
            const char *sprite = guide->tips[n].sprite;
            assert_true(!sprite || sprites_find(&game.app->display.art->sprites, sprite));
        }
    }
    assert_string_equal(mode_guide_button_title(0).text, "Left");
    assert_string_equal(mode_guide_button_title(4).text, "Throw / Build");
    driver_stop(&game);
}

TEST(keys_lead_through_the_menus_to_two_towers) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_choose(&game, "Play here");
    driver_go_to(&game, "Mode");
    driver_press(&game, KEY_LEFT);
    driver_choose(&game, "Two players");
    driver_press(&game, KEY_TAB);
    assert_true(driver_row(&game, "Map") && driver_row(&game, "Pace"));
    assert_null(driver_row(&game, "Rounds"));
    assert_null(driver_row(&game, "Rules"));
    Choices first = game.app->current.room.next;
    driver_choose(&game, "Map");
    driver_frames(&game, 5);
    Choices second = game.app->current.room.next;
    assert_string_not_equal(first.level, second.level);
    driver_press(&game, KEY_ESCAPE);
    driver_press(&game, KEY_RETURN);
    DRIVER_UNTIL(&game, driver_status(&game).phase == PHASE_PLAYING);
    assert_string_equal(game.app->current.view.level->name, second.level);

    for (int i = 0; i < 2; i++) {
        tap(&game, KEY_F);
        tap(&game, KEY_COMMA);
    }
    assert_true(tower_under(&game, 0) == 1 && tower_under(&game, 1) == 1);
    tap(&game, KEY_SLASH);
    assert_true(tower_under(&game, 0) == 1 && tower_under(&game, 1) == 0);

    driver_press(&game, KEY_ESCAPE);
    DRIVER_UNTIL(&game, current_game_is_paused(&game.app->current));
    int32_t tick = driver_status(&game).tick;
    driver_choose(&game, "How to play");
    driver_frames(&game, 10);
    assert_int_equal(driver_status(&game).tick, tick);
    driver_stop(&game);
}

TEST(space_builds_in_village_and_jumps_again_in_the_arena) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_play_here(&game, "Village");
    driver_choose(&game, "Village alone");
    Tile start = cursor_of(&game, 0);
    tap(&game, KEY_SPACE);
    tap(&game, KEY_SPACE);
    assert_true(tile_equals(cursor_of(&game, 0), start) && tower_under(&game, 0) == 1);

    driver_press(&game, KEY_TAB);
    driver_choose(&game, "Mode");
    driver_press(&game, KEY_ESCAPE);
    driver_frames(&game, 30);
    assert_ptr_not_equal(game.app->current.view.mode, &village_mode);
    int32_t ground = driver_status(&game).seats[0].y;
    tap(&game, KEY_SPACE);
    assert_true(driver_status(&game).seats[0].y < ground);
    driver_stop(&game);
}

static void expect_step(Driver *game, Tile *from, int columns, int rows) {
    *from = (Tile){from->column + columns, from->row + rows};
    driver_frames(game, CURSOR_STEP_TICKS);
    assert_true(tile_equals(cursor_of(game, 0), *from));
}

TEST(a_gamepad_alone_starts_walks_builds_and_feels_the_village_fall) {
    Driver game = driver_start(driver_launch(START_TITLE));
    int pad = driver_plug_pad(&game);
    for (int row = 0; row < 3; row++) { /* to Play here */
        driver_pad_press(&game, pad, PAD_DOWN);
    }
    driver_pad_press(&game, pad, PAD_SOUTH);
    driver_pad_press(&game, pad, PAD_LEFT);
    while (&game.app->stack.menu.rows[stack_top(&game.app->stack)->cursor.row] !=
           driver_row(&game, "Village")) {
        assert_non_null(driver_row(&game, "Village"));
        driver_pad_press(&game, pad, PAD_DOWN);
    }
    driver_pad_press(&game, pad, PAD_SOUTH);
    driver_pad_press(&game, pad, PAD_START);
    DRIVER_UNTIL(&game, driver_status(&game).phase == PHASE_PLAYING);

    Tile tile = cursor_of(&game, 0);
    const struct {
        PadButton button;
        int x, y;
    } ways[] = {{PAD_UP, 0, -1}, {PAD_LEFT, -1, 0}, {PAD_DOWN, 0, 1}, {PAD_RIGHT, 1, 0}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        driver_pad_press(&game, pad, ways[i].button);
        expect_step(&game, &tile, ways[i].x, ways[i].y);
        driver_pad_lean(&game, pad, ways[i].x * 30000, ways[i].y * 30000);
        driver_pad_lean(&game, pad, 0, 0);
        expect_step(&game, &tile, ways[i].x, ways[i].y);
    }
    driver_pad_press(&game, pad, PAD_SOUTH);
    driver_pad_press(&game, pad, PAD_SOUTH);
    expect_step(&game, &tile, 0, 0);
    assert_int_equal(tower_under(&game, 0), 1);
    driver_pad_press(&game, pad, PAD_EAST);
    assert_int_equal(tower_under(&game, 0), 2);
    driver_pad_press(&game, pad, PAD_NORTH);
    assert_int_equal(tower_under(&game, 0), 0);

    assert_int_equal(game.testbed->rumbles, 0);
    driver_skip_to(&game, "result");
    assert_true(game.testbed->rumbles > 0 && !driver_status(&game).won);
    assert_false(current_game_made_top_ten(&game.app->current)); /* a loss is never cheered */
    driver_stop(&game);
}

TEST(the_viewer_finds_the_first_raider_to_get_in) {
    Driver game = start_village(START_SOLO);
    int32_t lives = world_of(&game)->lives;
    driver_skip_to(&game, "result");
    driver_frames(&game, 61);
    driver_press(&game, KEY_ESCAPE);
    driver_choose(&game, "Replays");
    driver_press(&game, KEY_RETURN);
    assert_string_equal(driver_screen(&game), "viewer");
    Playback *playback = ((ViewerScreen *)stack_top(&game.app->stack)->state)->playback;
    driver_press(&game, KEY_TAB);
    assert_int_equal(((const VillageWorld *)playback_view(playback).current)->lives, lives);
    driver_frames(&game, 2 * TICKS_PER_SECOND + 5);
    assert_true(((const VillageWorld *)playback_view(playback).current)->lives < lives);
    driver_click(&game, VIEWER_TRACK.x + VIEWER_TRACK.width, VIEWER_TRACK.y);
    assert_int_equal(village_mode.status(playback_view(playback).current).phase, PHASE_MATCH_OVER);
    driver_stop(&game);
}

TEST(two_players_keys_win_the_first_map_and_nothing_is_allocated) {
    Driver game = start_village(START_LOCAL);
    Brain *brains[SEAT_COUNT] = {brain_new(SKILL_NORMAL, 1), brain_new(SKILL_NORMAL, 2)};
    driver_press(&game, KEY_F3);
    for (int tick = 0; driver_status(&game).phase == PHASE_PLAYING; tick++) {
        assert_true(tick < LONGEST_MAP_TICKS);
        long before = allocations_so_far();
        uint32_t saved = game.app->current.autosave.stamp;
        play_a_tick(&game, brains, tick % 29 == 0);
        if (game.app->current.autosave.stamp == saved) { /* saving a game reads and writes a file */
            assert_int_equal(allocations_so_far(), before);
        }
    }
    driver_skip_to(&game, "result");

    const CurrentGame *current = &game.app->current;
    assert_true(driver_status(&game).won);
    assert_int_equal(world_of(&game)->wave, village_level(current->view.level)->wave_count);
    assert_true(current->has_scores && current->place == 0);
    home_expect(".local/share/caveman/scores.json", "village");
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        assert_true(world_of(&game)->players[seat].statistics.built > 0);
        brain_free(brains[seat]);
    }
    driver_stop(&game);
}

TEST(other_waves_are_played_but_not_scored) {
    home_write("waves.json", "[{\"wave\": 1, \"delayBeforeNextWave\": 1, \"spawns\": "
                             "[{\"enemyType\": \"raptor\", \"count\": 1, \"interval\": 1}]}]");
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/waves.json", getenv("HOME"));
    Launch launch = driver_launch(START_SOLO);
    launch.server.mode = &village_mode;
    launch.server.part = village_mode.level_kind->part;
    launch.server.part_file = path;
    Driver game = driver_start(launch);
    driver_skip_to(&game, "result");
    assert_true(driver_status(&game).won && world_of(&game)->wave == 1);
    assert_false(game.app->current.has_scores);
    driver_stop(&game);
}

TEST(a_bot_builds_beside_a_player) {
    Driver game = start_village(START_VS_BOT);
    DRIVER_UNTIL(&game, world_of(&game)->players[1].statistics.built > 0);
    assert_int_equal(world_of(&game)->players[0].statistics.built, 0);
    driver_stop(&game);
}

static void expect_escape_to_close_the_picker(Driver *game, const char *screen) {
    tap(game, KEY_F);
    assert_true(world_of(game)->players[0].picking);
    driver_press(game, KEY_ESCAPE);
    driver_frames(game, CURSOR_STEP_TICKS);
    assert_string_equal(driver_screen(game), screen);
    assert_false(world_of(game)->players[0].picking);
}

TEST(escape_closes_the_picker_before_it_pauses_or_leaves) {
    Launch launch = driver_launch(START_HOST);
    launch.server.mode = &village_mode;
    Driver game = driver_start(launch);
    driver_skip_to(&game, "lobby");
    driver_frames(&game, 30);
    expect_escape_to_close_the_picker(&game, "lobby");
    driver_stop(&game);

    game = start_village(START_LOCAL);
    tap(&game, KEY_COMMA);
    expect_escape_to_close_the_picker(&game, "game");
    assert_false(world_of(&game)->players[1].picking);
    driver_press(&game, KEY_ESCAPE);
    assert_string_equal(driver_screen(&game), "pause");
    driver_stop(&game);
}

TEST(no_keys_or_hints_lie_over_the_map) {
    Launch launch = driver_launch(START_LOCAL);
    launch.server.mode = &village_mode;
    Driver game = driver_start(launch);
    driver_skip_to(&game, "game");
    Display *display = &game.app->display;
    static Canvas bare;
    while (driver_status(&game).tick < 5 * TICKS_PER_SECOND) {
        driver_point(&game, 1, 1);
        driver_frames(&game, 25);
        scene_draw_world(display->scene, &bare, &game.app->current.view);
        for (int y = FIRST_OPEN_ROW * TILE_SIZE; y < (LAST_OPEN_ROW + 1) * TILE_SIZE; y++) {
            assert_memory_equal(bare.pixels[y], display->canvas.pixels[y], sizeof *bare.pixels);
        }
    }
    driver_stop(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(every_mode_has_a_guide_of_its_own_whose_pictures_exist),
        HOME_TEST(keys_lead_through_the_menus_to_two_towers),
        HOME_TEST(space_builds_in_village_and_jumps_again_in_the_arena),
        HOME_TEST(a_gamepad_alone_starts_walks_builds_and_feels_the_village_fall),
        HOME_TEST(the_viewer_finds_the_first_raider_to_get_in),
        HOME_TEST(two_players_keys_win_the_first_map_and_nothing_is_allocated),
        HOME_TEST(other_waves_are_played_but_not_scored),
        HOME_TEST(a_bot_builds_beside_a_player),
        HOME_TEST(escape_closes_the_picker_before_it_pauses_or_leaves),
        HOME_TEST(no_keys_or_hints_lie_over_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
