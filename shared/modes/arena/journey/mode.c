/* The Journey, as the rest of the game sees it. A match is one try at one stage. */
#include "shared/base/language.h"
#include "shared/modes/arena/journey/step.h"

enum {
    PARTNER_GAP = 20 * SUBPIXELS,
};

static const Field world_rows[] = {
    FIELD_STRUCT(JourneyWorld, arena, ArenaWorld, arena_fields),
    FIELD(JourneyWorld, on_target, 0, STATISTIC_MAX),
    FIELD(JourneyWorld, on_target_tick, 0, MATCH_MAX_TICKS),
    FIELD(JourneyWorld, cracks, 0, STATISTIC_MAX),
    FIELD(JourneyWorld, crack_ticks, 0, MATCH_MAX_TICKS),
    FIELD(JourneyWorld, misses, 0, STATISTIC_MAX),
    FIELD(JourneyWorld, goals, 0, (1 << STARS_MAX) - 1),
};
static const FieldTable journey_fields = FIELD_TABLE(JourneyWorld, world_rows);

int32_t journey_measure(const JourneyWorld *world, Measure measure) {
    const Statistics *a = &world->arena.cavemen[0].statistics;
    const Statistics *b = &world->arena.cavemen[1].statistics;
    int32_t ticks = arena_round_ticks(&world->arena);
    const int32_t amounts[MEASURE_COUNT] = {
        [MEASURE_LAST] = ticks / TICKS_PER_SECOND,
        [MEASURE_FRUIT] = a->fruit + b->fruit,
        [MEASURE_NEST] = world->on_target,
        [MEASURE_BEAST] = world->on_target,
        [MEASURE_BIRDS] = a->birds + b->birds,
        [MEASURE_NEAR_MISSES] = a->near_misses + b->near_misses,
        [MEASURE_STREAK] = max_int(a->best_streak, b->best_streak),
        [MEASURE_STRIKES] = a->rocks_struck + b->rocks_struck,
        [MEASURE_WITHIN] = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND,
        [MEASURE_HITS] = a->hits_taken + b->hits_taken,
        [MEASURE_CRACKS] = world->cracks,
        [MEASURE_MISSES] = world->misses,
        [MEASURE_THROWS] = a->stones_thrown + b->stones_thrown,
    };
    return amounts[measure];
}

bool journey_meets(const JourneyWorld *world, StageGoal goal) {
    int32_t amount = journey_measure(world, goal.measure);
    return measure_is_limit(goal.measure) ? amount <= goal.amount : amount >= goal.amount;
}

/* There is no countdown, so that another try costs no wait. A stage's cues leave a moment. */
static void start(void *any_world, const Level *level, const MatchSetup *setup) {
    const Stage *stage = stage_level(level);
    *(JourneyWorld *)any_world = (JourneyWorld){0};
    ArenaWorld *world = any_world;
    arena_start(world, setup, true);
    world->phase = setup->lobby ? PHASE_LOBBY : PHASE_PLAYING;
    world->round = world->round_tick = world->rounds_to_win = 0;
    world->duel = true;
    world->draws_twists = false;
    world->twist = (int32_t)stage->twist;
    world->gentle = stage->gentle;
    int32_t x = stage->start_x * SUBPIXELS;
    int32_t inward = x <= ARENA_WIDTH / 2 ? 1 : -1;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Caveman *caveman = &world->cavemen[seat];
        caveman->hearts = caveman->max_hearts = stage->practice ? HEARTS_MAX : stage->hearts;
        caveman->x = x + (seat == 1 && setup->present[0] ? inward * PARTNER_GAP : 0);
        caveman->facing = inward;
    }
}

static void follow_cavemen(const StageStep *step) {
    ArenaWorld *world = &step->world->arena;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Caveman *caveman = &world->cavemen[seat];
        Posture posture = arena_posture(world, seat);
        if (caveman->present && posture.pose == POSE_MISS && posture.ticks == 0) {
            count_up(&step->world->misses);
        }
        if (step->stage->practice) {
            caveman->hearts = caveman->max_hearts;
        }
    }
}

static void judge(const StageStep *step) {
    JourneyWorld *world = step->world;
    const Stage *stage = step->stage;
    int32_t standing = arena_standing_seats(&world->arena);
    bool beaten = !standing || journey_lives_left(world, stage) == 0;
    if (!beaten && journey_meets(world, stage->goals[0])) {
        for (int i = 0; i < STARS_MAX; i++) {
            world->goals |= journey_meets(world, stage->goals[i]) << i;
        }
        world->arena.won = true;
        arena_end_round(&step->arena, standing);
    } else if (beaten || journey_ticks_left(world, stage) == 0) {
        arena_end_round(&step->arena, 0);
    }
}

static void step_stage(void *any_world, const Level *level, const Input inputs[SEAT_COUNT],
                       EventList *events) {
    ArenaWorld *world = any_world;
    const Stage *stage = stage_level(level);
    if (world->phase < PHASE_PLAYING) {
        arena_step(world, level, inputs, events);
        return;
    }
    StageStep step = {.arena = {.world = world,
                                .level = &stage->arena,
                                .events = events,
                                .has_target = stage->has_nest || stage_has_beast(stage)},
                      .world = any_world,
                      .stage = stage};
    if (!arena_begin_step(&step.arena, inputs)) {
        return;
    }
    step.ticks = arena_round_ticks(world);
    arena_play(&step.arena, inputs);
    if (!stage->pup_fetches) {
        world->pup_fetching_for = 0;
    }
    pup_fetch_step(&step.arena);

    if (world->phase == PHASE_PLAYING) {
        if (world->tick == 1) {
            step_announce(&step.arena, EVENT_GO, NO_SEAT, 0);
        }
        targets_step(&step);
        follow_cavemen(&step);
        sky_step(&step);
        judge(&step);
    } else if (world->tick - world->phase_tick >= (world->won ? CLEARED_TICKS : LOST_TICKS)) {
        arena_end_match(&step.arena, false);
    }
}

static MatchStatus status_of(const void *world) {
    MatchStatus status = arena_status(world);
    status.goals = (unsigned)((const JourneyWorld *)world)->goals;
    return status;
}

const Mode journey_mode = {
    .name = "journey",
    .title = TRANSLATABLE("Journey"),
    .cooperative = true,
    .fingerprint_ticks = 15 * TICKS_PER_SECOND,
    .has_stars = true,
    .level_kind = &stage_level_kind,
    .fields = &journey_fields,
    .options = (const ModeOption *const[]){&look_option, NULL},
    .event_flags = arena_event_flags,
    .event_names = arena_event_names,
    .event_count = ARENA_EVENT_COUNT,
    .brain = &journey_brain_kind,
    .start = start,
    .step = step_stage,
    .status = status_of,
    .describe = journey_describe,
    .describe_event = arena_describe_event,
};
