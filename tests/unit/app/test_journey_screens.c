/* The Journey as a player meets it. */
#include <stdlib.h>
#include <string.h>

#include "client/app/parts.h"
#include "client/screens/journey/map_picture.h"
#include "client/screens/journey/todays_rain.h"
#include "shared/platform/files.h"
#include "shared/platform/time.h"
#include "tests/support/allocations.h"
#include "tests/support/chaos.h"
#include "tests/support/check.h"
#include "tests/support/client/driver.h"
#include "tests/support/home.h"
#include "tests/support/pupil.h"
#include "tests/support/stages.h"

#define PROGRESS ".local/share/caveman/journey.json"

static const char *level_name(const Driver *game) {
    return game->app->current.view.level->name;
}

static Driver start_stage(int stage) {
    Launch launch = driver_launch(START_JOURNEY);
    launch.stage = stage;
    Driver game = driver_start(launch);
    driver_skip_to(&game, "game");
    return game;
}

static void hold_keys(Driver *game, Input held, Input wanted) {
    for (int button = 0; button < INPUT_BUTTON_COUNT; button++) {
        if ((held ^ wanted) >> button & 1) {
            driver_hold(game, game->app->input.controls.bindings.keys[0][button][0],
                        wanted >> button & 1);
        }
    }
}

static void play_lesson(Driver *game, Pupil *pupil) {
    const View *view = &game->app->current.view;
    Input held = 0;
    driver_skip_to(game, "game");
    pupil_read(pupil, stage_level(view->level)->line);
    while (driver_is_on(game, "game")) {
        Input wanted = pupil_think(pupil, view->current);
        hold_keys(game, held, wanted);
        held = wanted;
        driver_skip_frame(game);
    }
    hold_keys(game, held, 0);
    assert_true(driver_status(game).won);
    driver_frames(game, 40);
}

TEST(enter_leads_from_the_title_through_the_tutorial_to_stars_and_a_hat) {
    Driver game = driver_start(driver_launch(START_TITLE));
    driver_press(&game, KEY_RETURN);
    assert_string_equal(driver_screen(&game), "journey");
    Pupil pupil = {0};
    for (int stage = 1; stage <= TUTORIAL_STAGES; stage++) {
        driver_press(&game, KEY_RETURN);
        play_lesson(&game, &pupil);
    }
    assert_int_not_equal(game.app->display.art->hats[0], NO_HAT);
    assert_false(home_has(".local/share/caveman/scores.json"));
    driver_press(&game, KEY_ESCAPE);
    assert_true(driver_is_on(&game, "journey") && game.app->journey.stage == TUTORIAL_STAGES + 1);
    driver_stop(&game);

    game = driver_start(driver_launch(START_JOURNEY));
    assert_int_equal(game.app->journey.stage, TUTORIAL_STAGES + 1);
    assert_int_not_equal(game.app->journey.progress.hats[0], NO_HAT);
    driver_stop(&game);
}

TEST(losing_restarts_within_a_second_and_the_fifth_loss_waits) {
    Driver game = start_stage(8);
    for (int loss = 1; loss <= 5; loss++) {
        while (driver_status(&game).phase == PHASE_PLAYING) {
            driver_skip_frame(&game);
        }
        for (int frame = 0; frame < TICKS_PER_SECOND; frame++) {
            driver_skip_frame(&game);
        }
        MatchStatus status = driver_status(&game);
        assert_int_equal(status.phase == PHASE_PLAYING && status.tick > 0, loss < 5);
        assert_string_equal(level_name(&game), "The Last Egg");
    }
    driver_frames(&game, 40);
    driver_press(&game, KEY_RETURN);
    driver_skip_to(&game, "game");
    assert_false(home_has(PROGRESS));
    driver_stop(&game);
}

TEST(the_map_is_walked_by_keys_or_clicks_but_not_past_the_last_cleared_stage) {
    home_write(PROGRESS, "{\"stages\": {\"7\": [true]}}");
    Driver game = driver_start(driver_launch(START_JOURNEY));
    const JourneyState *journey = &game.app->journey;
    static const struct {
        Key key;
        int stage;
    } walk[] = {{KEY_LEFT, 8}, {KEY_UP, 8},   {KEY_RIGHT, 7},
                {KEY_DOWN, 6}, {KEY_LEFT, 5}, {KEY_UP, 8}};
    for (int i = 0; i < COUNT_OF(walk); i++) {
        driver_press(&game, walk[i].key);
        assert_int_equal(journey->stage, walk[i].stage);
    }
    driver_click(&game, map_place(9).x, map_place(9).y);
    assert_int_equal(journey->stage, 8);
    driver_click(&game, map_place(2).x, map_place(2).y);
    driver_press(&game, KEY_TAB);
    driver_choose(&game, "Who plays");
    driver_press(&game, KEY_ESCAPE);
    driver_click(&game, map_place(2).x, map_place(2).y);
    driver_skip_to(&game, "game");
    assert_string_equal(level_name(&game), "Up and Over");
    assert_true(game.app->current.people_count == 2 && driver_status(&game).seats[1].played);
    driver_stop(&game);
}

TEST(two_machines_play_a_stage_both_keep_its_stars_and_go_on) {
    Driver host = driver_start(driver_launch(START_JOURNEY));
    driver_press(&host, KEY_TAB);
    driver_choose(&host, "Invite");
    driver_skip_to(&host, "lobby");
    int count = 0;
    AddressText address = address_text(game_addresses(host.app->current.game, &count));
    Driver guest = driver_join(&host, address.text, "");
    driver_skip_to(&guest, "lobby");
    driver_press(&host, KEY_RETURN);
    driver_press(&guest, KEY_RETURN);
    play_lesson(&host, &(Pupil){0});
    assert_true(driver_is_on(&guest, "result") && (guest.app->journey.new_goals & 1));
    assert_int_equal(guest.app->journey.progress.goals[0], host.app->journey.progress.goals[0]);
    driver_press(&host, KEY_RETURN);
    driver_press(&guest, KEY_RETURN);
    driver_skip_to(&guest, "game");
    assert_string_equal(level_name(&guest), "Up and Over");
    driver_stop(&guest);
    driver_stop(&host);
}

TEST(todays_rain_follows_from_the_date_in_utc) {
    int64_t midnight = INT64_C(1801353600);
    TodaysRain rain = todays_rain(midnight);
    TodaysRain late = todays_rain(midnight + 86399);
    TodaysRain next = todays_rain(midnight + 86400);
    assert_string_equal(rain.day, "2027-01-31");
    assert_true(rain.seed == 20270131 && late.seed == rain.seed && late.twist == rain.twist);
    assert_true(next.seed == 20270201 && next.twist != rain.twist && next.level != rain.level);
}

TEST(todays_rain_is_the_same_on_each_try_and_its_best_is_kept) {
    Driver game = driver_start(driver_launch(START_JOURNEY));
    uint32_t before = todays_rain(platform_calendar_seconds()).seed;
    driver_press(&game, KEY_LEFT);
    driver_press(&game, KEY_RETURN);
    driver_skip_to(&game, "game");
    int64_t seed = driver_status(&game).seed;
    assert_in_range(seed, before, todays_rain(platform_calendar_seconds()).seed);
    assert_int_not_equal(((const ArenaWorld *)game.app->current.view.current)->twist, TWIST_NONE);
    while (driver_is_on(&game, "game")) {
        driver_skip_frame(&game);
    }
    driver_frames(&game, 70);
    Progress kept = {0};
    Error warning;
    memcpy(kept.day, game.app->journey.progress.day, sizeof kept.day);
    assert_true(progress_load(&kept, &warning));
    assert_int_equal(kept.rain_best, driver_status(&game).seats[0].score);
    driver_press(&game, KEY_RETURN);
    driver_skip_to(&game, "game");
    assert_int_equal(driver_status(&game).seed, seed);
    driver_stop(&game);
}

TEST(progress_is_exported_in_the_camp_and_imported_as_any_file_is) {
    home_copy_fixture(PROGRESS, "journey-1.json");
    Driver game = driver_start(driver_launch(START_JOURNEY));
    driver_press(&game, KEY_TAB);
    driver_choose(&game, "Export");
    driver_stop(&game);
    char path[PATH_SIZE];
    size_t size = 0;
    Error error;
    assert_true(files_data_path(path, "caveman-journey.json", &error));
    char *bytes = files_read(path, 1 << 16, &size, &error);
    assert_non_null(bytes);

    home_write(PROGRESS, "cut sho");
    game = driver_start(driver_launch(START_TITLE));
    assert_true(driver_has_toast(&game, "journey.json.bad"));
    app_open_file(game.app, "caveman-journey.json", bytes, size);
    free(bytes);
    assert_int_equal(progress_stars(&game.app->journey.progress), 6);
    driver_stop(&game);
}

TEST(every_stage_opens_and_has_its_words) {
    for (int stage = 1; stage <= JOURNEY_STAGES; stage++) {
        Driver game = start_stage(stage);
        driver_frames(&game, 2);
        const Level *level = game.app->current.view.level;
        StageWords words = mode_guide(&journey_mode)->stage_words(level);
        assert_true(words.line[0] && !strchr(words.goals[0], '#') && words.goals[2][0]);
        driver_stop(&game);
    }
}

static void draw_all(Display *display, const View *view) {
    display_draw_world(display, view, 1);
    scene_draw_hud(display->scene, &display->canvas, view, SCENE_NO_PING);
    scene_draw_banners(display->scene, &display->canvas, view);
}

TEST(any_world_of_any_stage_is_drawn_without_allocating) {
    Driver game = driver_start(driver_launch(START_TITLE));
    for (uint32_t seed = 0; seed < 4 * JOURNEY_STAGES; seed++) {
        JourneyWorld world;
        chaos_scramble_any(journey_mode.fields, &world, seed);
        View view = {&journey_mode,
                     stages_built_in(1 + (int)seed / 4),
                     &world,
                     &world,
                     .confirmed = &world,
                     .names = {"", ""}};
        game.app->display.art->hats[0] = 1 + (int)seed % HAT_COUNT;
        long allocations = allocations_so_far();
        draw_all(&game.app->display, &view);
        assert_int_equal(allocations_so_far(), allocations);
    }
    driver_stop(&game);
}

TEST(each_beast_stands_where_the_rules_say) {
    Driver game = driver_start(driver_launch(START_TITLE));
    Display *display = &game.app->display;
    scene_allow(display->scene, false, true);
    for (int number = STAGES_A_LAND; number <= JOURNEY_STAGES; number += STAGES_A_LAND) {
        const Level *level = stages_built_in(number);
        JourneyWorld world = stages_start(level, 1, 1);
        View view = {&journey_mode, level, &world, &world, .confirmed = &world, .names = {"", ""}};
        BeastPose pose = beast_pose(&stage_level(level)->beast, 1);
        world.arena.tick = world.on_target_tick = 1; /* so it flashes white */
        display_draw_world(display, &view, 1);
        assert_int_equal(display->canvas.pixels[pose.chest.y / SUBPIXELS][pose.feet.x / SUBPIXELS],
                         PALETTE[COLOR_WHITE]);
    }
    driver_stop(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(enter_leads_from_the_title_through_the_tutorial_to_stars_and_a_hat),
        HOME_TEST(losing_restarts_within_a_second_and_the_fifth_loss_waits),
        HOME_TEST(the_map_is_walked_by_keys_or_clicks_but_not_past_the_last_cleared_stage),
        HOME_TEST(two_machines_play_a_stage_both_keep_its_stars_and_go_on),
        HOME_TEST(todays_rain_follows_from_the_date_in_utc),
        HOME_TEST(todays_rain_is_the_same_on_each_try_and_its_best_is_kept),
        HOME_TEST(progress_is_exported_in_the_camp_and_imported_as_any_file_is),
        HOME_TEST(every_stage_opens_and_has_its_words),
        HOME_TEST(any_world_of_any_stage_is_drawn_without_allocating),
        HOME_TEST(each_beast_stands_where_the_rules_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
