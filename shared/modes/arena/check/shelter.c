/* A caveman is held still at one spot after another, until he is hit or has come through several
 * whole rounds. His rival does nothing, since no roof keeps off a rival's rock. */
#include "shared/base/language.h"
#include "shared/modes/arena/check/check.h"
#include "shared/rules/random.h"

enum {
    SPOT_GAP = 8, /* pixels */
    SAFE_ROUNDS = 3,
    TICKS_A_FRAME = 30000,
};

static Ledge floor_at(const ArenaLevel *level, int floor) {
    return floor ? level->ledges[floor - 1] : (Ledge){0, ARENA_GROUND, SCREEN_WIDTH, 0};
}

static int spot_count(Ledge floor) {
    return floor.width / SPOT_GAP;
}

static void start_round(ShelterTrial *trial, const CheckWork *work) {
    MatchSetup setup = {.seed = random_bits(work->seed, 2, (uint32_t)trial->rounds),
                        .present = {true, true}};
    option_set(&setup.options, &rules_option, NO_SEAT, RULES_CLASSIC); /* so he gets no shell */
    versus_mode.start(&trial->world, work->level, &setup);
    trial->world.cavemen[1].safe_until = MATCH_MAX_TICKS;
    trial->playing = true;
}

/* Moves on to the next spot, and reports a stretch of safe ones where it ends. */
static void leave_spot(ShelterTrial *trial, CheckWork *work, bool safe) {
    Ledge floor = floor_at(arena_level(work->level), trial->floor);
    bool last = ++trial->spot == spot_count(floor);
    trial->safe_in_a_row += safe;
    if (trial->safe_in_a_row > 0 && (!safe || last)) {
        int32_t first = trial->spot - !safe - trial->safe_in_a_row;
        int32_t height = BODY_HEIGHT / SUBPIXELS;
        FindingArea area = {floor.x + first * SPOT_GAP, floor.y - height,
                            trial->safe_in_a_row * SPOT_GAP, height};
        check_report(work, (Finding){FAULT_SAFE_SPOT, trial->floor - 1, area, ""},
                     tr("Whoever stands here is always safe from the rain. Add more boulders."));
        trial->safe_in_a_row = 0;
    }
    trial->floor += last;
    trial->spot = last ? 0 : trial->spot;
    trial->rounds = 0;
    trial->playing = false;
}

static void play_tick(ShelterTrial *trial, CheckWork *work) {
    const ArenaLevel *level = arena_level(work->level);
    ArenaWorld *world = &trial->world;
    Caveman *camper = &world->cavemen[0];
    if (!trial->playing) {
        start_round(trial, work);
    }
    if (camper->footing == FOOTING_STANDING) {
        Ledge floor = floor_at(level, trial->floor);
        int32_t x = ledge_x_at(&floor, world->tick) + trial->spot * SPOT_GAP + SPOT_GAP / 2;
        camper->x = clamp_int(x * SUBPIXELS, CAVEMAN_MIN_X, CAVEMAN_MAX_X);
        camper->y = arena_surface_below(world, level, (Vector){camper->x, floor.y * SUBPIXELS});
    }
    EventList events;
    versus_mode.step(world, work->level, (Input[SEAT_COUNT]){0}, &events);
    if (camper->statistics.hits_taken > 0) {
        leave_spot(trial, work, false);
    } else if (world->phase == PHASE_ROUND_OVER) {
        trial->playing = false;
        if (++trial->rounds == SAFE_ROUNDS) {
            leave_spot(trial, work, true);
        }
    }
}

int shelter_trial_advance(ShelterTrial *trial, const ReachTrial *reach, CheckWork *work) {
    const ArenaLevel *level = arena_level(work->level);
    int floors = 1 + level->ledge_count;
    for (int i = 0; i < TICKS_A_FRAME && trial->floor < floors; i++) {
        if (trial->floor == 0 || reach->reached[trial->floor - 1]) {
            play_tick(trial, work);
        } else {
            trial->floor++;
        }
    }
    int done = trial->spot;
    int all = 0;
    for (int floor = 0; floor < floors; floor++) {
        all += spot_count(floor_at(level, floor));
        done += floor < trial->floor ? spot_count(floor_at(level, floor)) : 0;
    }
    return CHECK_DONE * done / max_int(all, 1);
}
