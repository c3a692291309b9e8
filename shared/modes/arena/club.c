/* The swing: what it does to rocks, and to the rival. */
#include "shared/modes/arena/club.h"

#include <stdlib.h>

#include "shared/modes/arena/step.h"

enum {
    STRIKE_POINTS = 25, /* times the rally */
    STRIKE_METER = 5,
    SHOVE_POINTS = 50,
};

/* The flight of a struck rock. */
enum {
    FLIGHT_TICKS = 42, /* of a first strike, before the distance is counted */
    DISTANCE_PER_TICK = 10 * SUBPIXELS,
    RALLY_GAIN_TICKS = 4,
    FLIGHT_MIN_TICKS = HARMLESS_TICKS - HANG_TICKS + 3,
    AIM_HEIGHT = 6 * SUBPIXELS, /* above the rival's footing */
    FLAT_GRAVITY = 5,
    LOB_DISTANCE = 10 * SUBPIXELS, /* for each that he is nearer, the arc is steeper by one */
    LOB_GRAVITY = 19,
    ROLL_BACK_SPEED = 120,
    RALLY_GAIN_SPEED = 20,
    ROLL_BACK_MAX_SPEED = 220,
    ROLL_REACH = 20 * SUBPIXELS, /* between their middles, beyond which no boulder touches him */
};

static Motion flight_to(const ArenaStep *step, const Caveman *rival, Vector from, int32_t rally) {
    Vector to = {rival->x,
                 terrain_below(&step->terrain, caveman_position(rival), FOOT_REACH, step->tick).y -
                     AIM_HEIGHT};
    int32_t distance = abs(to.x - from.x);
    int32_t ticks = FLIGHT_TICKS + distance / DISTANCE_PER_TICK - RALLY_GAIN_TICKS * (rally - 1);
    ticks = max_int(ticks, max_int(FLIGHT_MIN_TICKS, distance / MOTION_MAX_SPEED + 1));
    int32_t gravity =
        clamp_int(LOB_GRAVITY - distance / LOB_DISTANCE, FLAT_GRAVITY, MOTION_MAX_GRAVITY);
    return motion_lob(from, to, step->tick + HANG_TICKS, ticks, gravity);
}

/* A boulder cannot be lobbed, so when the rival is near it hangs longer instead. */
static Motion roll_back(const ArenaStep *step, int seat, Vector from, int32_t rally) {
    int32_t direction = step->world->cavemen[seat].facing;
    int32_t speed = min_int(ROLL_BACK_SPEED + RALLY_GAIN_SPEED * (rally - 1), ROLL_BACK_MAX_SPEED);
    int32_t gap = (step->world->cavemen[1 - seat].x - from.x) * direction - ROLL_REACH;
    int32_t hang = gap < -2 * ROLL_REACH ? 0 : HARMLESS_TICKS - max_int(gap, 0) / speed;
    return motion_start(step->tick + max_int(hang, HANG_TICKS), from,
                        (Vector){direction * speed, 0}, 0);
}

static void credit(const ArenaStep *step, int seat, const Rock *rock, Vector at) {
    Statistics *statistics = &step->world->cavemen[seat].statistics;
    count_up(&statistics->rocks_struck);
    statistics->best_rally = max_int(statistics->best_rally, rock->rally);
    player_reward(step, seat, STRIKE_POINTS * rock->rally, STRIKE_METER);
    step_report(step, EVENT_STRIKE, seat, rock->id, at, rock->rally);
}

/* `seats` has a bit for each club that has met it. Between two, it is crushed. */
static void strike(const ArenaStep *step, int32_t seats, Rock *rock, Vector at) {
    rock->rally = min_int(rock->rally + 1, RALLY_MAX);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (seats & (1 << seat)) {
            credit(step, seat, rock, at);
        }
    }
    int seat = step->has_target && seats == BOTH_SEATS ? 0 : sole_seat(seats);
    if (seat == NO_SEAT || (step->world->survival && !step->has_target)) {
        step_report(step, EVENT_ROCK_SHATTER, seat, rock->id, at, rock->kind);
        rock->kind = ROCK_NONE;
        return;
    }
    rock->motion = rock_is_rolling(rock)
                       ? roll_back(step, seat, at, rock->rally)
                       : flight_to(step, &step->world->cavemen[1 - seat], at, rock->rally);
    rock->striker = 1 + seat;
    rock->struck_tick = step->tick;
    rock->passed = 0;
}

/* Returns the seats, among those that are `swinging`, that struck something. */
static int32_t strike_rocks(const ArenaStep *step, int32_t swinging) {
    int32_t struck = 0;
    for (Rock *rock = step->world->rocks; rock < step->world->rocks + ROCK_CAPACITY; rock++) {
        if (rock_is_homing(step->world, rock)) {
            continue;
        }
        /* Where it was last seen: it has yet to fly in this tick, and may land when it does. */
        Vector at = motion_position(&rock->motion, step->tick - 1);
        int32_t seats = 0;
        for (int seat = 0; seat < SEAT_COUNT && step->tick > rock->motion.tick; seat++) {
            const Caveman *caveman = &step->world->cavemen[seat];
            if ((swinging & (1 << seat)) && club_suits(caveman, seat, rock, step->tick) &&
                club_reaches(caveman_position(caveman), caveman->facing,
                             &step->rock_masks[rock->kind], at)) {
                seats |= 1 << seat;
            }
        }
        if (seats) {
            strike(step, seats, rock, at);
        }
        struck |= seats;
    }
    return struck;
}

/* The swing goes on as if it had met nothing, so a wrong guess about where the rival is never
 * changes what one's own caveman does. */
static void club_rival(const ArenaStep *step, int seat) {
    const Caveman *caveman = &step->world->cavemen[seat];
    Caveman *rival = &step->world->cavemen[1 - seat];
    if (!step->world->survival && step->world->phase == PHASE_PLAYING &&
        club_can_shove(rival, step->tick) &&
        club_reaches(caveman_position(caveman), caveman->facing, &step->level->masks.body_stand,
                     caveman_position(rival))) {
        rival->shove_tick = step->tick + TOTTER_TICKS;
        rival->shove_direction = caveman->facing;
        player_reward(step, seat, SHOVE_POINTS, 0);
        step_report_player(step, EVENT_TOTTER, 1 - seat, caveman->facing);
    }
}

void club_step(const ArenaStep *step) {
    int32_t swinging = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Caveman *caveman = &step->world->cavemen[seat];
        if (caveman->action != ACTION_SWING || !caveman->present) {
            continue;
        }
        Posture posture = arena_posture(step->world, seat);
        if (posture.pose != POSE_WIND_UP && posture.ticks == 0) {
            step_report_player(step, posture.pose == POSE_SWING ? EVENT_SWING : EVENT_MISS, seat,
                               0);
        }
        if (posture.pose == POSE_SWING) {
            swinging |= 1 << seat;
            club_rival(step, seat);
        }
    }
    int32_t struck = swinging ? strike_rocks(step, swinging) : 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (struck & (1 << seat)) {
            caveman_begin(&step->world->cavemen[seat], ACTION_STRIKE, step->tick);
        }
    }
}
