/* Equal bots play single rounds, and a side is favoured if it leads by more than luck explains.
 * Each keeps to its own half: bots that roam share whatever a side has, and come out even. */
#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/modes/arena/check/check.h"
#include "shared/rules/random.h"

enum {
    ROUNDS = 300,
    TICKS_A_FRAME = 3000,
    /* Luck alone gives a lead of over 3.16 standard deviations about once in 600 checks. */
    LEAD_SQUARED_PER_ROUND = 10,
};

/* What in an arena has a side, as one number that does not depend on the order of its lists. */
static uint32_t layout_of(const ArenaLevel *level, int32_t way) {
    uint32_t sum = 0;
    for (const Ledge *ledge = level->ledges; ledge < level->ledges + level->ledge_count; ledge++) {
        int32_t offset = way * (2 * ledge->x + ledge->width - SCREEN_WIDTH);
        sum += random_bits(random_bits((uint32_t)offset, 0, (uint32_t)ledge->width),
                           (uint32_t)ledge->y, (uint32_t)(way * ledge->drift));
    }
    const PatchList *lists[] = {&level->soft, &level->sticky};
    for (uint32_t list = 0; list < 2; list++) {
        for (int i = 0; i < lists[list]->count; i++) {
            Patch patch = lists[list]->items[i];
            int32_t offset = way * (2 * patch.x + patch.width - SCREEN_WIDTH);
            sum += random_bits((uint32_t)offset, 1 + list, (uint32_t)patch.width);
        }
    }
    for (int i = 0; i < level->geyser_count; i++) {
        Geyser geyser = level->geysers[i];
        sum +=
            random_bits((uint32_t)(way * (2 * geyser.x - SCREEN_WIDTH)), 3, (uint32_t)geyser.delay);
    }
    return sum;
}

static Vector home_of(const Sight *sight) {
    return (Vector){ARENA_WIDTH / 4 + sight->seat * ARENA_WIDTH / 2, GROUND_Y};
}

static void start_round(SidesTrial *trial, const CheckWork *work) {
    MatchSetup setup = {.seed = random_bits(work->seed, 1, (uint32_t)trial->rounds),
                        .present = {true, true}};
    Style homebody = {TACTIC_GATHER | TACTIC_GIFTS | TACTIC_THROW, home_of};
    versus_mode.start(&trial->world, work->level, &setup);
    for (uint32_t seat = 0; seat < SEAT_COUNT; seat++) {
        trial->brains[seat] =
            arena_brain_start(SKILL_NORMAL, homebody, random_bits(setup.seed, 1, seat));
    }
}

static void play_tick(SidesTrial *trial, const CheckWork *work) {
    if (!trial->playing) {
        start_round(trial, work);
    }
    Input inputs[SEAT_COUNT];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Sight sight;
        sight_take(&sight, &trial->world, arena_level(work->level), seat);
        inputs[seat] = arena_brain_think(&trial->brains[seat], &sight);
    }
    EventList events;
    versus_mode.step(&trial->world, work->level, inputs, &events);
    trial->playing = trial->world.phase != PHASE_ROUND_OVER;
    if (!trial->playing) {
        trial->rounds++;
        trial->wins[0] += trial->world.round_takers == 1;
        trial->wins[1] += trial->world.round_takers == 2;
    }
}

static void judge(const SidesTrial *trial, CheckWork *work) {
    int decided = trial->wins[0] + trial->wins[1];
    int lead = trial->wins[0] - trial->wins[1];
    if (lead * lead <= LEAD_SQUARED_PER_ROUND * decided) {
        return;
    }
    int seat = lead > 0 ? 0 : 1;
    char text[FINDING_TEXT_SIZE];
    text_format(text, sizeof text,
                seat == 0
                    ? tr("The left side is favoured: a bot that kept to it won %d%% of rounds.")
                    : tr("The right side is favoured: a bot that kept to it won %d%% of rounds."),
                100 * trial->wins[seat] / decided);
    FindingArea half = {seat * SCREEN_WIDTH / 2, ARENA_TOP, SCREEN_WIDTH / 2,
                        ARENA_GROUND - ARENA_TOP};
    check_report(work, (Finding){FAULT_SIDE_FAVOURED, seat, half, ""}, text);
}

int sides_trial_advance(SidesTrial *trial, CheckWork *work) {
    /* On a mirrored arena every round has a twin with the sides swapped, so it is fair. */
    if (layout_of(arena_level(work->level), 1) == layout_of(arena_level(work->level), -1)) {
        return CHECK_DONE;
    }
    for (int i = 0; i < TICKS_A_FRAME && trial->rounds < ROUNDS; i++) {
        play_tick(trial, work);
    }
    if (trial->rounds == ROUNDS) {
        judge(trial, work);
    }
    return CHECK_DONE * trial->rounds / ROUNDS;
}
