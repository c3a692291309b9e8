#include "shared/modes/village/check.h"

#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"
#include "shared/modes/village/bot/brain.h"
#include "shared/rules/random.h"

enum {
    TRIES = 6, /* on the hardest built-in map they lose about one in ten */
    /* A tick takes longer the more there is on the map, and a bot's choice longest of all. */
    EFFORT_A_FRAME = 7000,
    EFFORT_OF_A_TICK = 8,
    EFFORT_OF_A_CHOICE = 400,
};

typedef struct {
    VillageWorld world;
    VillageBrain brains[SEAT_COUNT];
    bool playing;
    int lost;
    int32_t furthest_wave;
} VillageCheck;

static void start_try(VillageCheck *check, const CheckWork *work) {
    MatchSetup setup = {.seed = random_bits(work->seed, 0, (uint32_t)check->lost),
                        .present = {true, true}};
    village_mode.start(&check->world, work->level, &setup);
    for (uint32_t seat = 0; seat < SEAT_COUNT; seat++) {
        check->brains[seat] =
            village_brain_start(SKILL_HIGHEST, EVERY_TOWER_KIND, random_bits(setup.seed, 1, seat));
    }
    check->playing = true;
}

/* Returns the effort that it took. */
static int play_tick(VillageCheck *check, const Level *level) {
    int effort = EFFORT_OF_A_TICK + check->world.enemy_end;
    Input inputs[SEAT_COUNT];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        VillageBrain *brain = &check->brains[seat];
        uint32_t situation = brain->situation;
        VillageSight sight = village_sight(&check->world, village_level(level), seat);
        inputs[seat] = village_brain_think(brain, &sight);
        effort += brain->situation == situation ? 0 : EFFORT_OF_A_CHOICE;
    }
    EventList events;
    village_mode.step(&check->world, level, inputs, &events);
    return effort;
}

static int advance(CheckWork *work) {
    VillageCheck *check = work->state;
    const VillageWorld *world = &check->world;
    if (!check->playing) {
        start_try(check, work);
    }
    for (int effort = 0; effort < EFFORT_A_FRAME && world->phase != PHASE_MATCH_OVER;) {
        effort += play_tick(check, work->level);
    }
    if (world->won) {
        return CHECK_DONE;
    }
    /* The first try is likely to be the only one, so each takes half of what is left of the bar. */
    int left = CHECK_DONE >> check->lost;
    int progress =
        CHECK_DONE - left + left / 2 * world->wave / village_level(work->level)->wave_count;
    check->playing = world->phase != PHASE_MATCH_OVER;
    check->furthest_wave = max_int(check->furthest_wave, world->wave);
    if (check->playing || ++check->lost < TRIES) {
        return progress;
    }
    char text[FINDING_TEXT_SIZE];
    text_format(text, sizeof text,
                tr("The best bots never beat wave %d. Make it easier, or give more money."),
                check->furthest_wave);
    check_report(work, (Finding){.fault = FAULT_WAVE_UNBEATEN, .index = check->furthest_wave - 1},
                 text);
    return CHECK_DONE;
}

const CheckKind village_check_kind = {&village_level_kind, sizeof(VillageCheck), advance};
