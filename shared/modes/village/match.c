/* The course of a Village match, and the mode as the rest of the game sees it. */
#include <string.h>

#include "shared/base/language.h"
#include "shared/modes/village/bot/brain.h"
#include "shared/modes/village/step.h"
#include "shared/rules/random.h"

enum {
    LOBBY_STROLL_TICKS = 3 * TICKS_PER_SECOND,
    /* A lobby starts again after some hours, to stay within the range of a tick. */
    LOBBY_RESTART_TICK = MATCH_MAX_TICKS / 2,
};

static OptionWords length_words(int endless) {
    return endless ? option_words(tr("Endless"), tr("endless"))
                   : option_words(tr("The map's waves"), "");
}

const ModeOption village_length_option = {
    .name = "length",
    .max = 1,
    .label = TRANSLATABLE("Length"),
    .help = TRANSLATABLE("Endless goes on after the last wave."),
    .words = length_words,
    .usage = "Village: map, or endless to go on after the last wave (map)",
    .value_names = (const char *const[]){"map", "endless"},
};

static void seat_player(VillageWorld *world, const VillageLevel *level, int seat) {
    world->players[seat] = (Villager){.tile = level->starts[seat],
                                      .from = level->starts[seat],
                                      .facing = seat == 0 ? -1 : 1,
                                      .money = level->money,
                                      .present = true,
                                      .played = true,
                                      .look = world->players[seat].look};
}

/* His partner inherits his purse and his towers. */
static void leave(VillageWorld *world, int seat) {
    Villager *player = &world->players[seat];
    Villager *heir = &world->players[1 - seat];
    player->present = false;
    player->picking = PICKER_CLOSED;
    player->voted = false;
    if (heir->present) {
        villager_pocket(heir, player->money);
        player->money = 0;
        for (int i = 0; i < TOWER_CAPACITY; i++) {
            if (world->towers[i].level) {
                world->towers[i].owner = 1 - seat;
            }
        }
    }
}

static void village_start(void *any_world, const Level *any_level, const MatchSetup *setup) {
    VillageWorld *world = any_world;
    const VillageLevel *level = village_level(any_level);
    memset(world, 0, sizeof *world);
    world->phase = setup->lobby ? PHASE_LOBBY : PHASE_COUNTDOWN;
    world->lives = level->lives;
    world->waiting = !setup->lobby;
    world->due_tick = VILLAGE_COUNTDOWN_TICKS + level->build_time.ticks;
    world->gentle = option_get(&setup->options, &pace_option, NO_SEAT) == PACE_GENTLE;
    world->endless = option_get(&setup->options, &village_length_option, NO_SEAT);
    world->seed = (int32_t)(random_bits(setup->seed, 0, 0) >> 1);
    world->given_seed = seed_stored(setup->seed);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        world->players[seat].look = look_stored(&setup->options, seat);
        seat_player(world, level, seat);
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (!setup->present[seat]) {
            leave(world, seat);
            world->players[seat].played = false;
        }
    }
}

static void enter_phase(VillageWorld *world, Phase phase) {
    world->phase = (int32_t)phase;
    world->phase_tick = world->tick;
}

static void decide(const VillageStep *step) {
    VillageWorld *world = step->world;
    world->waiting = false;
    for (Villager *player = world->players; player < world->players + SEAT_COUNT; player++) {
        player->picking = PICKER_CLOSED;
        player->voted = false;
    }
    enter_phase(world, PHASE_ROUND_OVER);
    village_announce(step, EVENT_ROUND_OVER, 0);
}

static void end_match(const VillageStep *step) {
    enter_phase(step->world, PHASE_MATCH_OVER);
    village_announce(step, EVENT_MATCH_OVER, 0);
}

/* Lets players come and go. Returns false if that ended the match. */
static bool take_attendance(const VillageStep *step, const Input inputs[SEAT_COUNT]) {
    VillageWorld *world = step->world;
    bool anyone = false;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        bool absent = inputs[seat] & INPUT_ABSENT;
        if (absent && world->players[seat].present) {
            leave(world, seat);
        } else if (!absent && !world->players[seat].present && world->phase == PHASE_LOBBY) {
            seat_player(world, step->level, seat);
        }
        anyone |= world->players[seat].present;
    }
    if (anyone || world->phase == PHASE_LOBBY || world->phase == PHASE_ROUND_OVER) {
        return true;
    }
    world->forfeit = true;
    world->waiting = false;
    end_match(step);
    return false;
}

/* A place to try things out: purses never run low, and each kind of enemy strolls by in turn. */
static void amuse_lobby(const VillageStep *step) {
    VillageWorld *world = step->world;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        world->players[seat].money = step->level->money;
    }
    if (world->tick % LOBBY_STROLL_TICKS == 0) {
        int32_t turn = world->tick / LOBBY_STROLL_TICKS - 1;
        enemies_send(step, turn % step->level->enemy_kind_count);
    }
}

static void count_down(const VillageStep *step) {
    VillageWorld *world = step->world;
    if (world->tick >= VILLAGE_COUNTDOWN_TICKS) {
        enter_phase(world, PHASE_PLAYING);
        village_announce(step, EVENT_GO, 0);
    } else if (world->tick == 1 || world->tick % TICKS_PER_SECOND == 0) {
        village_announce(step, EVENT_COUNTDOWN, village_countdown(world));
    }
}

static void judge(const VillageStep *step) {
    VillageWorld *world = step->world;
    if (world->phase == PHASE_LOBBY) {
        amuse_lobby(step);
    } else if (world->phase == PHASE_COUNTDOWN) {
        count_down(step);
    } else if (world->phase == PHASE_ROUND_OVER) {
        if (world->tick - world->phase_tick >= VILLAGE_ENDING_TICKS) {
            end_match(step);
        }
    } else if (world->lives == 0) {
        decide(step);
    } else if (world->tick >= VILLAGE_LAST_TICK || waves_step(step)) {
        villagers_win(world);
        decide(step);
    }
}

/* One tick of the battle's time. */
static void battle(const VillageStep *step) {
    enemies_step(step);
    judge(step);
    if (step->world->phase != PHASE_MATCH_OVER) {
        combat_step(step);
        pup_fetch_coins(step);
    }
}

static void village_step(void *any_world, const Level *level, const Input inputs[SEAT_COUNT],
                         EventList *events) {
    VillageWorld *world = any_world;
    events->count = 0;
    if (world->phase == PHASE_MATCH_OVER) {
        return;
    }
    if (world->phase == PHASE_LOBBY && world->tick >= LOBBY_RESTART_TICK) {
        MatchSetup setup = {.lobby = true};
        option_set(&setup.options, &pace_option, NO_SEAT, world->gentle);
        option_set(&setup.options, &village_length_option, NO_SEAT, world->endless);
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            option_set(&setup.options, &look_option, seat,
                       look_from_stored(world->players[seat].look, seat));
        }
        village_start(world, level, &setup);
    }
    world->tick = min_int(world->tick + 1, MATCH_MAX_TICKS);
    VillageStep step = {world, village_level(level), events};
    if (!take_attendance(&step, inputs)) {
        return;
    }
    /* What matters most is reported first, as a crowded tick may fill the list of events. */
    if (world->phase != PHASE_ROUND_OVER) {
        villagers_step(&step, inputs);
    }
    battle(&step);
    if (village_is_hurried(world) && world->gained < MATCH_MAX_TICKS) {
        world->gained++;
        battle(&step);
    }
}

static MatchStatus village_status(const void *any_world) {
    const VillageWorld *world = any_world;
    MatchStatus status = {.tick = world->phase == PHASE_LOBBY ? 0 : world->tick,
                          .phase = (Phase)world->phase,
                          .winner = NO_SEAT,
                          .won = world->won,
                          .forfeit = world->forfeit,
                          .seed = seed_from_stored(world->given_seed)};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Villager *player = &world->players[seat];
        Vector at = villager_position(player, world->tick);
        status.seats[seat] = (SeatStatus){
            player->played, 0, player->score, at.x, at.y, look_from_stored(player->look, seat)};
    }
    return status;
}

static const uint8_t event_flags[VILLAGE_EVENT_COUNT] = {
    EVENT_COMMON_FLAGS,
    [EVENT_HIT] = EVENT_HURTS | EVENT_IS_MARKED,
};

static const char *const event_names[VILLAGE_EVENT_COUNT] = {
    EVENT_COMMON_NAMES,    [EVENT_BUILD] = "build",     [EVENT_UPGRADE] = "upgrade",
    [EVENT_SELL] = "sell", [EVENT_REFUSED] = "refused",
};

const Mode village_mode = {
    .name = "village",
    .title = TRANSLATABLE("Village"),
    .cooperative = true,
    .levels_alike = true,
    .level_kind = &village_level_kind,
    .fields = &village_fields,
    .options =
        (const ModeOption *const[]){&pace_option, &village_length_option, &look_option, NULL},
    .event_flags = event_flags,
    .event_names = event_names,
    .event_count = VILLAGE_EVENT_COUNT,
    .brain = &village_brain_kind,
    .save = &village_save_kind,
    .start = village_start,
    .step = village_step,
    .status = village_status,
    .describe = village_describe,
};
