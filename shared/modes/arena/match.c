/* The course of a match: lobby, countdown, rounds or waves, and the result. */
#include "shared/modes/arena/step.h"
#include "shared/rules/random.h"

enum {
    START_OFFSET = 72 * SUBPIXELS, /* from the middle */
    ROUND_POINTS = 500,
    WAVE_POINTS = 100, /* times the wave's number */
    /* A lobby's clock starts again after some hours, to stay within the range of a tick. */
    LOBBY_MAX_TICKS = MATCH_MAX_TICKS / 2,
};

/* Stands him at his starting place, keeping only what lasts for a whole match. */
static void place_caveman(ArenaWorld *world, int seat) {
    Caveman *caveman = &world->cavemen[seat];
    int32_t side = seat == 0 ? -1 : 1;
    *caveman = (Caveman){
        .x = ARENA_WIDTH / 2 + side * START_OFFSET,
        .facing = -side,
        .y = GROUND_Y,
        .stones = 1,
        .hearts = caveman->max_hearts,
        .score = caveman->score,
        .statistics = caveman->statistics,
        .wins = caveman->wins,
        .max_hearts = caveman->max_hearts,
        .present = caveman->present,
        .played = caveman->played,
        .look = caveman->look,
    };
}

static void reset_arena(ArenaWorld *world) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        place_caveman(world, seat);
        world->stampedes[seat].direction = 0;
    }
    for (int i = 0; i < ROCK_CAPACITY; i++) {
        world->rocks[i].kind = ROCK_NONE;
    }
    for (int i = 0; i < ITEM_CAPACITY; i++) {
        world->items[i].kind = ITEM_NONE;
    }
    for (int i = 0; i < FIRE_CAPACITY; i++) {
        world->fires[i].until = 0;
    }
    for (int i = 0; i < STONE_CAPACITY; i++) {
        world->stones[i].thrower = 0;
    }
    for (int i = 0; i < LEDGE_CAPACITY; i++) {
        world->ledge_mend_ticks[i] = 0;
    }
    world->bird.flying = false;
    if (arena_has_pup(world)) {
        world->pup = pup_start(ARENA_WIDTH / 2, world->tick);
    }
}

static void enter_phase(ArenaWorld *world, Phase phase) {
    world->phase = (int32_t)phase;
    world->phase_tick = world->tick;
}

/* The twists come in a ring, so that none comes twice running. */
static void draw_twist(ArenaWorld *world) {
    if (world->draws_twists) {
        uint32_t bits = random_bits((uint32_t)world->seed / 2, 0, 0);
        uint32_t stride = bits & 1 ? 1 : TWIST_COUNT - 2;
        world->twist =
            1 + (int32_t)((bits / 2 + stride * (uint32_t)world->round) % (TWIST_COUNT - 1));
    }
}

static void announce_twist(const ArenaStep *step) {
    if (step->world->twist != TWIST_NONE) {
        step_announce(step, EVENT_TWIST, NO_SEAT, step->world->twist);
    }
}

static void start_round(ArenaWorld *world) {
    enter_phase(world, PHASE_COUNTDOWN);
    world->round = min_int(world->round + 1, ROUND_NUMBER_MAX);
    world->round_tick = world->tick + COUNTDOWN_TICKS;
    world->round_takers = 0;
    draw_twist(world);
    reset_arena(world);
}

void arena_start(ArenaWorld *world, const MatchSetup *setup, bool survival) {
    int twist = option_get(&setup->options, &twist_option, NO_SEAT);
    *world = (ArenaWorld){
        .winner = NO_SEAT,
        .survival = survival,
        .gentle = survival && option_get(&setup->options, &pace_option, NO_SEAT) == PACE_GENTLE,
        .duel = option_get(&setup->options, &rules_option, NO_SEAT) == RULES_DUEL,
        .twist = twist,
        .draws_twists = twist == TWIST_DRAWN,
        .rounds_to_win = option_get(&setup->options, &rounds_option, NO_SEAT),
        .seed = (int32_t)(random_bits(setup->seed, 0, 0) >> 1),
        .given_seed = seed_stored(setup->seed),
    };
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Caveman *caveman = &world->cavemen[seat];
        caveman->max_hearts = option_get(&setup->options, &hearts_option, seat);
        caveman->look = look_stored(&setup->options, seat);
        caveman->present = setup->present[seat];
        caveman->played = setup->present[seat];
    }
    start_round(world);
    if (setup->lobby) {
        enter_phase(world, PHASE_LOBBY);
        world->round_tick = 0;
        world->twist = world->draws_twists ? TWIST_NONE : twist;
    }
}

void arena_end_match(const ArenaStep *step, bool forfeit) {
    ArenaWorld *world = step->world;
    if (world->phase != PHASE_ROUND_OVER) {
        world->phase_tick = world->tick; /* else it keeps showing the round's length */
    }
    world->phase = PHASE_MATCH_OVER;
    world->forfeit = forfeit;
    step_announce(step, EVENT_MATCH_OVER, world->winner, 0);
}

int32_t arena_standing_seats(const ArenaWorld *world) {
    return caveman_is_active(&world->cavemen[0]) | caveman_is_active(&world->cavemen[1]) << 1;
}

static int32_t champion_seats(const ArenaWorld *world) {
    return (world->cavemen[0].wins >= world->rounds_to_win) |
           (world->cavemen[1].wins >= world->rounds_to_win) << 1;
}

static bool is_decided(const ArenaWorld *world) {
    return world->phase == PHASE_ROUND_OVER && (world->survival || champion_seats(world));
}

void arena_end_round(const ArenaStep *step, int32_t takers) {
    ArenaWorld *world = step->world;
    for (int seat = 0; seat < SEAT_COUNT && !world->survival; seat++) {
        if (takers & (1 << seat)) {
            world->cavemen[seat].wins = min_int(world->cavemen[seat].wins + 1, ROUNDS_MAX);
            player_reward(step, seat, ROUND_POINTS, 0);
        }
    }
    for (int i = 0; i < ROCK_CAPACITY; i++) {
        if (rock_is_warning(&world->rocks[i], world->tick)) {
            world->rocks[i].kind = ROCK_NONE;
        }
    }
    world->round_takers = takers;
    enter_phase(world, PHASE_ROUND_OVER);
    step_announce(step, EVENT_ROUND_OVER, world->survival ? NO_SEAT : sole_seat(takers), 0);
}

static void judge_round(const ArenaStep *step) {
    int32_t standing = arena_standing_seats(step->world);
    int32_t ticks = arena_round_ticks(step->world);
    if (standing != BOTH_SEATS || ticks >= ROUND_MAX_TICKS) {
        arena_end_round(step, standing ? standing : BOTH_SEATS);
    } else if (ticks == ERUPTION_TICK) {
        step_announce(step, EVENT_ERUPTION, NO_SEAT, 0);
    }
}

static void judge_wave(const ArenaStep *step) {
    ArenaWorld *world = step->world;
    int32_t standing = arena_standing_seats(world);
    int32_t ticks = arena_round_ticks(world);
    if (!standing) {
        arena_end_round(step, 0);
    } else if (ticks == WAVE_TICKS) {
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            player_reward(step, seat, standing & (1 << seat) ? WAVE_POINTS * world->round : 0, 0);
        }
        items_drop(step, ITEM_MEAT, (Vector){ARENA_WIDTH / 2, ARENA_TOP * SUBPIXELS});
        step_announce(step, EVENT_WAVE_CLEAR, NO_SEAT, world->round);
    } else if (ticks >= WAVE_TICKS + BREATHER_TICKS && world->round >= LAST_WAVE) {
        world->won = true;
        arena_end_round(step, standing);
    } else if (ticks >= WAVE_TICKS + BREATHER_TICKS) {
        world->round++;
        world->round_tick = world->tick;
        step_announce(step, EVENT_WAVE_START, NO_SEAT, world->round);
        if (world->draws_twists) {
            draw_twist(world);
            announce_twist(step);
        }
    }
}

static void count_down(const ArenaStep *step) {
    ArenaWorld *world = step->world;
    int32_t left = world->round_tick - world->tick;
    if (left == COUNTDOWN_TICKS - 1) {
        announce_twist(step);
    }
    if (left <= 0) {
        enter_phase(world, PHASE_PLAYING);
        step_announce(step, EVENT_GO, NO_SEAT, 0);
        if (world->survival) {
            step_announce(step, EVENT_WAVE_START, NO_SEAT, world->round);
        }
    } else if (left == COUNTDOWN_TICKS - 1 || left % TICKS_PER_SECOND == 0) {
        step_announce(step, EVENT_COUNTDOWN, NO_SEAT, arena_countdown(world));
    }
}

static void judge(const ArenaStep *step) {
    ArenaWorld *world = step->world;
    if (world->phase == PHASE_COUNTDOWN) {
        count_down(step);
    } else if (world->phase == PHASE_PLAYING) {
        (world->survival ? judge_wave : judge_round)(step);
    } else if (world->phase == PHASE_ROUND_OVER &&
               world->tick - world->phase_tick >= ROUND_OVER_TICKS) {
        if (is_decided(world)) {
            world->winner = sole_seat(champion_seats(world));
            arena_end_match(step, false);
        } else {
            start_round(world);
        }
    }
}

/* Lets cavemen come and go. Returns false if that ended the match. */
static bool take_attendance(const ArenaStep *step, const Input inputs[SEAT_COUNT]) {
    ArenaWorld *world = step->world;
    int32_t present = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Caveman *caveman = &world->cavemen[seat];
        if (inputs[seat] & INPUT_ABSENT) {
            caveman->present = false;
        } else if (world->phase == PHASE_LOBBY && !caveman->present) {
            caveman->present = true;
            place_caveman(world, seat);
        }
        present |= caveman->present << seat;
    }
    bool enough = world->survival ? present != 0 : present == BOTH_SEATS;
    if (enough || world->phase == PHASE_LOBBY || is_decided(world)) {
        return true;
    }
    world->winner = sole_seat(present);
    world->round_takers = present;
    arena_end_match(step, true);
    return false;
}

bool arena_begin_step(ArenaStep *step, const Input inputs[SEAT_COUNT]) {
    ArenaWorld *world = step->world;
    step->events->count = 0;
    if (world->phase == PHASE_MATCH_OVER) {
        return false;
    }
    if (world->phase == PHASE_LOBBY && world->tick >= LOBBY_MAX_TICKS) {
        world->tick = 0;
        reset_arena(world);
    }
    step->tick = world->tick = min_int(world->tick + 1, MATCH_MAX_TICKS);
    step->terrain = terrain_of(world, step->level);
    step->rock_masks = rock_masks(step->level, world->twist);
    return take_attendance(step, inputs);
}

void arena_play(ArenaStep *step, const Input inputs[SEAT_COUNT]) {
    players_step(step, inputs);
    club_step(step);
    stones_step(step);
    hazards_step(step);
    weather_step(step);
    gifts_step(step);
    items_step(step);
}

void arena_step(void *any_world, const Level *level, const Input inputs[SEAT_COUNT],
                EventList *events) {
    ArenaWorld *world = any_world;
    ArenaStep step = {.world = world, .level = arena_level(level), .events = events};
    if (!arena_begin_step(&step, inputs)) {
        return;
    }
    arena_play(&step, inputs);
    if (arena_has_pup(world)) {
        pup_fetch_step(&step);
    }
    if (world->phase == PHASE_PLAYING || world->phase == PHASE_LOBBY) {
        rain_step(&step);
    }
    judge(&step);
}
