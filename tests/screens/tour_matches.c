/* The bars, banners, panels and words in the air of each mode, and its result. */
#include "client/draw/signs.h"
#include "client/modes/view.h"
#include "client/screens/room/result.h"
#include "client/screens/stack.h"
#include "shared/modes/arena/options.h"
#include "shared/modes/arena/world.h"
#include "shared/modes/village/query.h"
#include "shared/platform/time.h"
#include "tests/screens/tour.h"

enum {
    EVENT_VALUES = 8 /* enough for every gift, and every aim */
};

static Driver start_match(const Mode *mode) {
    home_write(".config/caveman/settings.json",
               "{\"name\": \"Mathilde\", \"second_name\": \"Benedikt\"}");
    Launch launch = driver_launch(START_LOCAL);
    launch.server.mode = mode;
    Driver game = tour_start(launch);
    driver_skip_to(&game, "game");
    tour_wait(&game, 10);
    return game;
}

static void read_events(Driver *game) {
    const View *view = &game->app->current.view;
    Scene *scene = game->app->display.scene;
    for (int kind = 0; kind < view->mode->event_count; kind++) {
        for (int value = 0; value < EVENT_VALUES; value++) {
            scene_take_event(scene, view, &(Event){(EventKind)kind, 0, 0, 160, 150, value});
            tour_read_quietly(game);
            scene_reset(scene);
        }
    }
}

static void read_result(Driver *game) {
    CurrentGame *current = &game->app->current;
    Stack *stack = &game->app->stack;
    RoomState room = current->room;
    current->room.seats[1].presence = current->view.mode->cooperative ? SEAT_PRESENT : SEAT_EMPTY;
    current->room.stage = STAGE_RESULT;
    current->has_scores = mode_has_top_ten(current->view.mode);
    current->scores.count = 3;
    for (int i = 0; i < current->scores.count; i++) {
        current->scores.items[i] = (Score){{"Cy", "Di"}, 123450, 9000, .wave = 12, .won = i};
    }
    result_screen_open(&game->app->context);
    stack->screens[stack->depth - 1].opened_at -= US_PER_SECOND;
    for (current->place = -1; current->place < 2; current->place++) {
        tour_read(game);
    }
    stack_pop(&game->app->context);
    current->room = room;
}

static void read_arena_news(Driver *game, ArenaWorld *world) {
    for (world->twist = TWIST_GIANT; world->twist > TWIST_NONE; world->twist--) {
        tour_read(game);
    }
    tour_read(game);
    world->cavemen[0].wins = world->rounds_to_win - 1;
    world->round = LAST_WAVE;
    tour_read(game);
    world->phase = PHASE_PLAYING;
    world->round_tick = world->phase_tick = world->tick;
    tour_read(game);
    world->phase_tick -= SIGN_GO_TICKS;
    world->twist = TWIST_LAVA;
    tour_read(game);
    world->twist = TWIST_NONE;
    world->round_tick = world->tick + 1;
    tour_read(game);
    world->round_tick = world->tick - ERUPTION_TICK;
    tour_read(game);
    world->round_tick = world->tick - 10 * TICKS_PER_SECOND;
    read_events(game);
    game->app->current.view.slow_motion = true;
    tour_read(game);
    game->app->current.view.slow_motion = false;
}

/* Why a button did nothing, and a call for help. */
static void read_coaching(Driver *game, ArenaWorld *world) {
    static const Input buttons[] = {INPUT_A, INPUT_B, INPUT_DOWN};
    Caveman *caveman = &world->cavemen[0];
    caveman->stones = 0;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        caveman->buttons = buttons[i];
        tour_read(game);
    }
    caveman->action = ACTION_OUT;
    caveman->hearts = 0;
    scene_reset(game->app->display.scene);
    tour_read(game);
    for (int seat = 0; seat < SEAT_COUNT; seat++) { /* the result then has all its rows */
        world->cavemen[seat].statistics = (Statistics){1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    }
}

static void read_arena_verdicts(Driver *game, ArenaWorld *world) {
    for (int way = 0; way < 3; way++) {
        world->phase = PHASE_ROUND_OVER;
        world->phase_tick = world->tick - SIGN_UNROLL_TICKS;
        world->round_takers = way;
        world->won = way > 0;
        tour_read(game);
        world->phase = PHASE_MATCH_OVER;
        world->winner = way - 1;
        world->forfeit = way == 2;
        tour_read(game);
        read_result(game);
    }
}

static void read_debug_view(Driver *game) {
    game->app->display.debug = true;
    tour_read_layered(game);
    game->app->display.debug = false;
}

void tour_arena(void) {
    const Mode *const modes[] = {&versus_mode, &survival_mode};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        Driver game = start_match(modes[i]);
        tour_read_on_each_device(&game);
        read_debug_view(&game);
        ArenaWorld world = *(const ArenaWorld *)game.app->current.view.current;
        tour_show(&game, &world);
        read_arena_news(&game, &world);
        read_coaching(&game, &world);
        read_arena_verdicts(&game, &world);
        driver_press(&game, KEY_ESCAPE);
        tour_wait(&game, 40);
        tour_read_menu(&game);
        tour_visit(&game, "Restart the match");
        driver_stop(&game);
    }
}

static void read_sites(Driver *game, VillageWorld *world, const VillageLevel *level) {
    Villager *player = &world->players[0];
    bool seen[TILE_KIND_COUNT] = {0};
    for (int i = 0; i < (LAST_OPEN_ROW - 1) * SCREEN_WIDTH / TILE_SIZE; i++) {
        Tile tile = {i % (SCREEN_WIDTH / TILE_SIZE), 2 + i / (SCREEN_WIDTH / TILE_SIZE)};
        TileKind kind = village_tile_kind(level, tile);
        if (!seen[kind]) {
            seen[kind] = true;
            player->tile = player->from = tile;
            tour_read_on_each_device(game);
        }
    }
    player->voted = player->hurries = true;
    tour_read(game);
    world->players[1].hurries = true;
    tour_read(game);
    player->refusal_tick = world->tick;
    for (player->refusal = REFUSAL_COUNT - 1; player->refusal > REFUSAL_NONE; player->refusal--) {
        tour_read_layered(game);
    }
}

/* Both players stand on one tower, whose every kind, level and branch is shown. */
static void read_towers(Driver *game, VillageWorld *world, const VillageLevel *level) {
    Villager *player = &world->players[0];
    Tower *tower = &world->towers[0];
    player->tile = player->from = world->players[1].tile;
    for (int kind = 0; kind < level->tower_kind_count; kind++) {
        player->picking = PICKER_TOWERS;
        player->choice = kind;
        *tower = (Tower){0};
        tour_read(game);
        player->picking = PICKER_CLOSED;
        *tower = (Tower){.kind = kind, .tile = player->tile, .aim = kind % AIM_COUNT};
        while (tower->level < village_tower_kind(level, kind)->level_count) {
            tower->level++;
            tour_read_quietly(game);
        }
        for (int branch = 0; branch < BRANCH_COUNT; branch++) {
            tower->branch = player->branch = branch;
            player->picking = PICKER_CLOSED;
            tour_read(game);
            player->picking = PICKER_BRANCHES;
            tour_read_quietly(game);
        }
    }
    player->picking = PICKER_CLOSED;
}

void tour_village(void) {
    Driver game = start_match(&village_mode);
    tour_read(&game);
    static VillageWorld world;
    world = *(const VillageWorld *)game.app->current.view.current;
    const VillageLevel *level = village_level(game.app->current.view.level);
    tour_show(&game, &world);
    world.phase = PHASE_PLAYING;
    read_sites(&game, &world, level);
    read_towers(&game, &world, level);
    read_events(&game);
    world.waiting = false;
    for (world.wave = level->wave_count - 1; world.wave < level->wave_count; world.wave++) {
        tour_read(&game);
    }
    tour_read(&game);
    world.tick = VILLAGE_LAST_TICK - 500 * TICKS_PER_SECOND;
    tour_read(&game);
    world.phase = PHASE_MATCH_OVER;
    for (int way = 0; way < 4; way++) {
        world.won = way > 0;
        world.lives = way < 2 ? 0 : 1;
        world.phase_tick = way == 3 ? VILLAGE_LAST_TICK : 0;
        tour_read(&game);
        read_result(&game);
    }
    driver_stop(&game);
}
