#include "tests/tiny_mode/rules/tug.h"

#include <stdio.h>

#include "shared/base/numbers.h"
#include "shared/rules/describe.h"
#include "shared/rules/level_kind.h"

static const Field rows[] = {
    FIELD(TugWorld, tick, 0, MATCH_MAX_TICKS),
    FIELD(TugWorld, phase, 0, PHASE_MATCH_OVER),
    FIELD(TugWorld, pulls_to_win, 0, PULLS_MAX),
    FIELD(TugWorld, pulls, 0, PULLS_MAX),
    FIELD(TugWorld, held, 0, 1),
};
static const FieldTable fields = FIELD_TABLE(TugWorld, rows);

static OptionWords pulls_words(int pulls) {
    OptionWords words;
    snprintf(words.value, sizeof words.value, "%d", pulls);
    snprintf(words.summary, sizeof words.summary, "%d to win", pulls);
    return words;
}

const ModeOption pulls_option = {
    .name = "pulls",
    .min = 2,
    .max = PULLS_MAX,
    .usual = 3,
    .label = "Pulls to win",
    .help = "More make a longer match.",
    .words = pulls_words,
    .usage = "pulls that win a tug of war (3)",
};

static bool read_level(JsonPlace top, void *data, Error *error) {
    (void)data;
    return json_check_object(top, (const char *const[]){LEVEL_COMMON_KEYS, NULL}, error);
}

static void write_level(const void *data, json_t *object) {
    (void)data, (void)object;
}

static const LevelKind level_kind = {.name = "rope", .read = read_level, .write = write_level};

static void start(void *world, const Level *level, const MatchSetup *setup) {
    (void)level;
    *(TugWorld *)world =
        (TugWorld){.phase = setup->lobby ? PHASE_LOBBY : PHASE_PLAYING,
                   .pulls_to_win = option_get(&setup->options, &pulls_option, NO_SEAT)};
}

static void step(void *any_world, const Level *level, const Input inputs[SEAT_COUNT],
                 EventList *events) {
    (void)level;
    TugWorld *world = any_world;
    events->count = 0;
    if (world->phase != PHASE_PLAYING) {
        return;
    }
    world->tick = min_int(world->tick + 1, MATCH_MAX_TICKS);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        bool held = inputs[seat] & INPUT_A;
        if (held && !world->held[seat] && world->pulls[seat] < PULLS_MAX) {
            event_add(events, (Event){EVENT_PULL, seat, .id = ++world->pulls[seat]});
        }
        world->held[seat] = held;
        if (world->pulls[seat] >= world->pulls_to_win || inputs[seat] & INPUT_ABSENT) {
            world->phase = PHASE_MATCH_OVER;
        }
    }
}

static MatchStatus status(const void *any_world) {
    const TugWorld *world = any_world;
    int lead = world->pulls[1] - world->pulls[0];
    return (MatchStatus){.tick = world->tick,
                         .phase = (Phase)world->phase,
                         .seats = {{.played = true, .score = world->pulls[0]},
                                   {.played = true, .score = world->pulls[1]}},
                         .winner = lead == 0 ? NO_SEAT : lead > 0};
}

static void describe(const void *world, const Level *level, json_t *object) {
    (void)level;
    set_int(object, "pulls_to_win", ((const TugWorld *)world)->pulls_to_win);
}

static const uint8_t event_flags[TUG_EVENT_COUNT] = {EVENT_COMMON_FLAGS, [EVENT_PULL] =
                                                                             EVENT_IS_MARKED};

const Mode tug_mode = {
    .name = "tug",
    .title = "Tug of war",
    .level_kind = &level_kind,
    .fields = &fields,
    .options = (const ModeOption *const[]){&pulls_option, NULL},
    .event_flags = event_flags,
    .event_count = TUG_EVENT_COUNT,
    .start = start,
    .step = step,
    .status = status,
    .describe = describe,
};
