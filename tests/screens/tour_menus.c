/* The screens outside a game, the Journey's, and those of a party at one machine. */
#include <string.h>

#include "client/screens/journey/stage_result.h"
#include "client/screens/room/leave.h"
#include "client/screens/stack.h"
#include "shared/modes/arena/journey/world.h"
#include "shared/platform/time.h"
#include "shared/rules/stages.h"
#include "tests/screens/tour.h"

static void ignore_file(void *context, const char *name, const void *bytes, size_t size) {
    (void)context, (void)name, (void)bytes, (void)size;
}

static void read_settings(Driver *game) {
    game->app->preferences.mute = false; /* which has a help of its own */
    tour_choose(game, "Settings");
    tour_read_menu(game);
    tour_read_values(game, "Scaling");
    tour_visit(game, "Language");
    tour_visit(game, "Player 2's name");
    tour_visit(game, "Test the keyboard");
    tour_choose(game, "Change keys");
    tour_read_menu(game);
    tour_visit(game, "Reset all keys");
    stack_point_at(&game->app->context, 1);
    for (int set = 0; set < KEYS_PER_BUTTON; set++) {
        driver_press(game, KEY_RIGHT);
        tour_read_menu(game);
        stack_point_at(&game->app->context, 1);
    }
    for (int button = 0; button < INPUT_BUTTON_COUNT; button++) {
        stack_point_at(&game->app->context, 2 + button);
        driver_press(game, KEY_RETURN);
        tour_read(game);
        driver_press(game, KEY_SPACE);
        driver_press(game, KEY_LEFT);
        tour_read(game);
    }
    driver_press(game, KEY_ESCAPE);
    tour_choose(game, "Your name");
    driver_pad_press(game, driver_plug_pad(game), PAD_DOWN);
    tour_read(game);
    driver_press(game, KEY_BACKSPACE);
    driver_press(game, KEY_RETURN);
    tour_read(game);
    driver_press(game, KEY_ESCAPE);
    driver_press(game, KEY_ESCAPE);
}

static void read_each_mode(Driver *game) {
    for (int mode = 0; mode < mode_count(); mode++) {
        game->app->preferences.settings.last.mode = mode;
        tour_choose(game, "How to play");
        tour_read_on_each_device(game);
        driver_press(game, KEY_RETURN); /* to its other page, if it has two */
        tour_read(game);
        driver_press(game, KEY_ESCAPE);
        if (!mode_at(mode)->has_stars) {
            tour_visit(game, "Play here");
        }
    }
    game->app->preferences.settings.last.mode = 0;
    tour_choose(game, "Play here");
    tour_read_values(game, "Skill");
    driver_press(game, KEY_ESCAPE);
}

static void visit_replays(Driver *game) {
    proofreader_expect_name("Bot 2"); /* who played in the fixture */
    tour_visit(game, "Replays");
    proofreader_expect_name(NULL);
}

static void read_records(Driver *game) {
    tour_visit(game, "Scores");
    tour_visit(game, "Replays");
    home_copy_fixture(".local/share/caveman/replays/a.cavereplay", "village-1.cavereplay");
    home_write(".local/share/caveman/replays/b.cavereplay", "hello");
    visit_replays(game);
    for (int i = 0; i < 2; i++) {
        Score score = {{"Mathilde", "Cy"}, 123450, 9000, .wave = 12, .won = i};
        ScoreTable table;
        int place;
        Error error;
        assert_true(scores_add(&(ScoreBoard){"survival", "Volcano", false}, &score, &table, &place,
                               &error));
    }
    tour_choose(game, "Scores");
    tour_read_menu(game);
    tour_read_values(game, "Survival");
    driver_press(game, KEY_ESCAPE);
}

static void read_files(Driver *game) {
    static const char *const files[] = {"{\"name\": \"Mine\", \"ledges\": [{\"x\": 9000}]}",
                                        "{\"name\": \"Mine\"}"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        app_open_file(game->app, "Mine.json", files[i], strlen(files[i]));
        tour_read_menu(game);
        driver_press(game, KEY_ESCAPE);
    }
}

void tour_menus(void) {
    Driver game = tour_start(driver_launch(START_TITLE));
    tour_read_menu(&game);
    tour_visit(&game, "Join a game");
    home_copy_fixture(".local/share/caveman/saved-game.json", "saved-game-format-1.json");
    read_each_mode(&game);
    read_records(&game);
    read_files(&game);
    tour_choose(&game, "Host a game");
    tour_choose(&game, "Cup");
    tour_read_menu(&game);
    tour_read_values(&game, "This screen");
    tour_visit(&game, "Password");
    driver_press(&game, KEY_ESCAPE);
    read_settings(&game);

    game.app->context.page = (PageHost){true, "localhost", NULL, ignore_file, tour_ignore};
    tour_read(&game);
    tour_visit(&game, "Play here");
    visit_replays(&game);
    tour_visit(&game, "Settings");
    driver_stop(&game);
}

/* Shows the stage's title and advice, and then its result with all that it can hold. */
static void read_stage(Driver *game, int stage) {
    JourneyState *journey = &game->app->journey;
    journey->stage = stage;
    tour_read(game);
    driver_press(game, KEY_RETURN);
    driver_skip_to(game, "game");
    tour_wait(game, 20);
    tour_read(game);
    JourneyWorld world = *(const JourneyWorld *)game->app->current.view.current;
    tour_show(game, &world);
    world.arena.tick += STAGE_TITLE_TICKS;
    tour_read_quietly(game);
    world.arena.phase = PHASE_MATCH_OVER;
    world.arena.won = stage % 3 == 0;
    world.cracks = stage % 2 == 0 ? 99 : 0;
    world.arena.tick += stage % 3 == 1 ? 600 * TICKS_PER_SECOND : 0;
    tour_read_quietly(game);
    stage_result_screen_open(&game->app->context);
    game->app->stack.screens[game->app->stack.depth - 1].opened_at -= US_PER_SECOND;
    journey->new_goals = (1U << STARS_MAX) - 1;
    journey->new_hat = stage % (HAT_COUNT + 1);
    tour_read_layered(game);
    leave_game(&game->app->context);
}

void tour_journey(void) {
    Driver game = tour_start(driver_launch(START_JOURNEY));
    JourneyState *journey = &game.app->journey;
    journey->stage = 0;
    for (int day = 0; day < 4; day++) {
        journey->rain = todays_rain((int64_t)day * 24 * 60 * 60);
        journey->progress.rain_best = day * 12340;
        tour_read_on_each_device(&game);
    }
    journey->company = COMPANY_FRIEND; /* each key in the advice is then two */
    for (int stage = 1; stage <= JOURNEY_STAGES; stage++) {
        read_stage(&game, stage);
        journey->progress.goals[stage - 1] = (1U << STARS_MAX) - 1;
    }
    driver_press(&game, KEY_TAB);
    tour_read_menu(&game);
    tour_read_values(&game, "Who plays");
    tour_read_values(&game, "The second player's hat");
    tour_choose(&game, "Import progress");
    tour_read(&game);
    driver_stop(&game);
}

void tour_parties(void) {
    home_write(".config/caveman/settings.json",
               "{\"party\": [\"Mathilde\", \"Benedikt\", \"Cy\", \"Di\", \"Ed\"]}");
    Driver game = tour_start(driver_launch_quick(START_TITLE));
    tour_choose(&game, "Play here");
    tour_choose(&game, "A party");
    tour_read_menu(&game);
    tour_visit(&game, "Mathilde");
    tour_choose(&game, "Winner stays on");
    driver_skip_to(&game, "standings");
    tour_wait(&game, 10);
    tour_read_on_each_device(&game);
    driver_press(&game, KEY_ESCAPE);
    tour_read_menu(&game);
    tour_choose(&game, "Leave");
    tour_choose(&game, "Cup");
    driver_skip_to(&game, "standings");
    while (driver_is_on(&game, "standings")) {
        tour_read_layered(&game); /* whoever is out is struck through */
        driver_press(&game, KEY_DELETE);
        tour_read(&game);
        driver_press(&game, KEY_RETURN);
        tour_wait(&game, 10);
    }
    tour_wait(&game, 2 * TICKS_PER_SECOND);
    tour_read(&game);
    driver_press(&game, KEY_TAB);
    tour_read_layered(&game);
    driver_stop(&game);
}
