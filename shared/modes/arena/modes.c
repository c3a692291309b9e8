/* Versus and Survival, as the rest of the game sees them. */
#include "shared/base/language.h"
#include "shared/modes/arena/bot/brain.h"
#include "shared/modes/arena/step.h"

static void start_versus(void *world, const Level *level, const MatchSetup *setup) {
    (void)level;
    arena_start(world, setup, false);
}

static void start_survival(void *world, const Level *level, const MatchSetup *setup) {
    (void)level;
    arena_start(world, setup, true);
}

MatchStatus arena_status(const void *any_world) {
    const ArenaWorld *world = any_world;
    MatchStatus status = {.tick = world->phase == PHASE_LOBBY ? 0 : world->tick,
                          .phase = (Phase)world->phase,
                          .winner = world->winner,
                          .won = world->won,
                          .forfeit = world->forfeit,
                          .seed = seed_from_stored(world->given_seed)};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Caveman *caveman = &world->cavemen[seat];
        status.seats[seat] = (SeatStatus){caveman->played || caveman->present,
                                          caveman->wins,
                                          caveman->score,
                                          caveman->x,
                                          caveman->y,
                                          arena_look(world, seat)};
    }
    return status;
}

const uint8_t arena_event_flags[ARENA_EVENT_COUNT] = {
    EVENT_COMMON_FLAGS,
    [EVENT_HIT] = EVENT_HURTS | EVENT_IS_MARKED | EVENT_MAY_DECIDE,
    [EVENT_SHELL_BREAK] = EVENT_HURTS,
    [EVENT_OUT] = EVENT_IS_VERDICT,
    [EVENT_CRACK] = EVENT_IS_VERDICT | EVENT_IS_MARKED,
};

const char *const arena_event_names[ARENA_EVENT_COUNT] = {
    EVENT_COMMON_NAMES,
    [EVENT_OUT] = "out",
    [EVENT_REVIVE] = "revive",
    [EVENT_NEAR_MISS] = "near_miss",
    [EVENT_THROW] = "throw",
    [EVENT_DAZE] = "daze",
    [EVENT_BIRD_HIT] = "bird_hit",
    [EVENT_EAT_FRUIT] = "fruit",
    [EVENT_EAT_MEAT] = "meat",
    [EVENT_CALL] = "call",
    [EVENT_WIND_UP] = "wind_up",
    [EVENT_STRIKE] = "strike",
    [EVENT_MISS] = "miss",
    [EVENT_TOTTER] = "totter",
    [EVENT_SHOVE] = "shove",
    [EVENT_GIFT] = "gift",
    [EVENT_SHELL_BREAK] = "shell_break",
    [EVENT_ON_TARGET] = "on_target",
    [EVENT_CRACK] = "crack",
};

const Mode versus_mode = {
    .name = "versus",
    .title = TRANSLATABLE("Versus"),
    .level_kind = &arena_level_kind,
    .fields = &arena_fields,
    .options = (const ModeOption *const[]){&rounds_option, &rules_option, &twist_option,
                                           &hearts_option, &look_option, NULL},
    .event_flags = arena_event_flags,
    .event_names = arena_event_names,
    .event_count = ARENA_EVENT_COUNT,
    .brain = &arena_brain_kind,
    .start = start_versus,
    .step = arena_step,
    .status = arena_status,
    .describe = arena_describe,
    .describe_event = arena_describe_event,
};

const Mode survival_mode = {
    .name = "survival",
    .title = TRANSLATABLE("Survival"),
    .cooperative = true,
    .level_kind = &arena_level_kind,
    .fields = &arena_fields,
    .options = (const ModeOption *const[]){&pace_option, &rules_option, &twist_option,
                                           &hearts_option, &look_option, NULL},
    .event_flags = arena_event_flags,
    .event_names = arena_event_names,
    .event_count = ARENA_EVENT_COUNT,
    .brain = &arena_brain_kind,
    .start = start_survival,
    .step = arena_step,
    .status = arena_status,
    .describe = arena_describe,
    .describe_event = arena_describe_event,
};
