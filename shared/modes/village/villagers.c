/* The players: from buttons to steps and deeds. */
#include "shared/modes/village/step.h"

enum {
    DIRECTIONS = INPUT_LEFT | INPUT_RIGHT | INPUT_UP | INPUT_DOWN,
    LIFE_POINTS = 50, /* for each that is left at a win */
};

void villagers_pay(VillageWorld *world, int seat, int32_t coins) {
    Villager *player = &world->players[village_heir(world, seat)];
    villager_pocket(player, coins);
    tally(&player->statistics.earned, coins);
    /* An endless run adds nothing, so that it shares the map's top ten fairly. */
    tally(&player->score, world->won ? 0 : coins);
}

void villagers_win(VillageWorld *world) {
    for (Villager *player = world->players; player < world->players + SEAT_COUNT; player++) {
        tally(&player->score, player->present && !world->won ? LIFE_POINTS * world->lives : 0);
    }
    world->won = true;
}

/* The directions that count this tick: those just pressed, or else those held long enough. */
static int32_t take_directions(Villager *player, Input input, int32_t tick) {
    int32_t held = input & DIRECTIONS;
    int32_t pressed = held & ~player->held;
    if (pressed) {
        /* Turning a corner on the run does not make him pause. */
        bool running = held != pressed;
        player->repeat_tick = tick + (running ? CURSOR_STEP_TICKS : CURSOR_DELAY_TICKS);
        return pressed;
    }
    if (held && tick >= player->repeat_tick) {
        player->repeat_tick = tick + CURSOR_STEP_TICKS;
        return held;
    }
    return 0;
}

static int32_t axis(int32_t directions, int32_t less, int32_t more) {
    return ((directions & more) != 0) - ((directions & less) != 0);
}

static void walk(Villager *player, int32_t across, int32_t down, int32_t tick) {
    Tile to = {clamp_int(player->tile.column + across, 0, MAP_COLUMNS - 1),
               clamp_int(player->tile.row + down, FIRST_OPEN_ROW, LAST_OPEN_ROW)};
    if (across) {
        player->facing = across;
    }
    if (!tile_equals(to, player->tile)) {
        player->from = player->tile;
        player->tile = to;
        player->step_tick = tick;
    }
}

static void steer(const VillageStep *step, int seat, Input input) {
    Villager *player = &step->world->players[seat];
    int32_t directions = take_directions(player, input, step->world->tick);
    if (player->picking) {
        /* No repeat here: a direction still held from walking would spin the choice. */
        int32_t across = axis(input & ~player->held, INPUT_LEFT, INPUT_RIGHT);
        if (across) {
            building_move_picker(step, seat, across);
        }
    } else if (directions) {
        walk(player, axis(directions, INPUT_LEFT, INPUT_RIGHT),
             axis(directions, INPUT_UP, INPUT_DOWN), step->world->tick);
    }
}

static void act(const VillageStep *step, int seat, int32_t pressed) {
    Villager *player = &step->world->players[seat];
    Refusal refusal;
    if (pressed & INPUT_A) {
        refusal = building_press_a(step, seat);
    } else if (pressed & INPUT_B) {
        refusal = building_press_b(step, seat);
    } else if (pressed & INPUT_C) {
        refusal = building_press_c(step, seat);
    } else {
        return;
    }
    player->refusal = (int32_t)refusal;
    if (refusal != REFUSAL_NONE) {
        player->refusal_tick = step->world->tick;
        village_emit(step, EVENT_REFUSED, seat, 0, tile_centre(player->tile), (int32_t)refusal);
    }
}

void villagers_step(const VillageStep *step, const Input inputs[SEAT_COUNT]) {
    for (int turn = 0; turn < SEAT_COUNT; turn++) {
        /* Who goes first changes every tick, so neither always gets a tile that both want. */
        int seat = (step->world->tick + turn) % SEAT_COUNT;
        Villager *player = &step->world->players[seat];
        if (player->present) {
            steer(step, seat, inputs[seat]);
            act(step, seat, inputs[seat] & ~player->held);
            player->held = inputs[seat] & INPUT_BUTTONS;
        }
    }
}
