/* A caveman leaps at random from wherever he has got to, by the game's own rules of motion. So
 * geysers, gusts and drifting ledges all count, and a feather or a rival's head does not. */
#include "shared/base/language.h"
#include "shared/modes/arena/check/check.h"
#include "shared/rules/random.h"

enum {
    LEAPS = 60000,
    LEAPS_A_FRAME = 3000,
    RUN_UP_MAX_TICKS = 12,
    LEAP_MAX_TICKS = 3 * TICKS_PER_SECOND,
    LATEST_START = 90 * TICKS_PER_SECOND, /* gusts, geysers and drift all repeat after this */
};

static int32_t roll(uint32_t *bits, int32_t low, int32_t high) {
    *bits = random_mix(*bits + 1);
    return random_between(*bits, low, high);
}

/* Somewhere on the ground, or on a ledge that he has reached. */
static Vector pick_start(const ReachTrial *trial, const ArenaLevel *level, int32_t tick,
                         uint32_t *bits) {
    int index = roll(bits, NO_LEDGE, level->ledge_count - 1);
    if (index == NO_LEDGE || !trial->reached[index]) {
        return (Vector){roll(bits, CAVEMAN_MIN_X, CAVEMAN_MAX_X), GROUND_Y};
    }
    const Ledge *ledge = &level->ledges[index];
    int32_t x = ledge_x_at(ledge, tick) * SUBPIXELS + roll(bits, 0, ledge->width * SUBPIXELS);
    return (Vector){clamp_int(x, CAVEMAN_MIN_X, CAVEMAN_MAX_X), ledge->y * SUBPIXELS};
}

static void leap(ReachTrial *trial, const ArenaLevel *level, uint32_t bits) {
    static const int32_t unbroken[LEDGE_CAPACITY];
    Terrain terrain = {.level = level, .mend_ticks = unbroken, .first_gust = 1};
    int32_t tick = roll(&bits, 0, LATEST_START);
    Vector from = pick_start(trial, level, tick, &bits);
    Input way = roll(&bits, 0, 1) ? INPUT_RIGHT : INPUT_LEFT;
    int32_t jumps_at = roll(&bits, 0, RUN_UP_MAX_TICKS);
    int32_t runs_until = roll(&bits, 0, LEAP_MAX_TICKS);
    Caveman caveman = {.x = from.x, .y = from.y, .vx = input_direction(way) * RUN_SPEED};
    for (int32_t age = 0; age < LEAP_MAX_TICKS; age++) {
        Input input = (age < runs_until ? way : 0) | (age >= jumps_at ? INPUT_UP : 0);
        if (caveman_move(&caveman, &terrain, input, ++tick).landing_speed > 0) {
            break;
        }
    }
    for (int i = 0; i < level->ledge_count && caveman.footing == FOOTING_STANDING; i++) {
        trial->reached[i] |= caveman.y == level->ledges[i].y * SUBPIXELS &&
                             terrain_ledge_holds(&terrain, i, caveman.x, FOOT_REACH, tick);
    }
}

int reach_trial_advance(ReachTrial *trial, CheckWork *work) {
    const ArenaLevel *level = arena_level(work->level);
    for (int i = 0; i < LEAPS_A_FRAME; i++) {
        leap(trial, level, random_bits(work->seed, 0, (uint32_t)trial->leaps++));
    }
    for (int i = 0; i < level->ledge_count && trial->leaps == LEAPS; i++) {
        const Ledge *ledge = &level->ledges[i];
        FindingArea area = {ledge->x, ledge->y, ledge->width, LEDGE_HEIGHT};
        if (!trial->reached[i]) {
            check_report(work, (Finding){FAULT_LEDGE_OUT_OF_REACH, i, area, ""},
                         tr("No jump reaches this ledge. Lower it, or put another below it."));
        }
    }
    return CHECK_DONE * trial->leaps / LEAPS;
}
