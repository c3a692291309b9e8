#include "shared/modes/arena/bot/swing.h"

#include <stdlib.h>

#include "shared/modes/arena/club.h"
#include "shared/modes/arena/rock.h"

/* How many pixels it would go for each. */
enum {
    WORTH_RETURN = 600,
    WORTH_STRIKE = 250,
    WORTH_SMASH = 45,
};

enum {
    SIDE_GAP = 11 * SUBPIXELS, /* from its middle to the edge of a rock that it stands beside */
    CHEST_HEIGHT = 8 * SUBPIXELS,
    LOOK_AHEAD_TICKS = 110,
    CROWDED = 50 * SUBPIXELS, /* so near the other caveman, a rock is his if he is nearer */
    ON_THE_SPOT = 7 * SUBPIXELS,
    LATE_TICKS = 3, /* by which a busy bot may still begin */
};

/* Where to wait for a rock. False if that is not on its own floor. */
static bool find_spot(const Sight *sight, const Rock *rock, int32_t floor, bool rash,
                      Swing *swing) {
    Terrain terrain = sight_terrain(sight);
    const Motion *motion = &rock->motion;
    int32_t x = sight->self.x;
    swing->head_on = rash || rock->striker || rock_is_rolling(rock);
    if (rock_is_rolling(rock)) {
        swing->facing = -sign_int(motion->vx);
        if ((motion_position(motion, sight->tick).x - x) * swing->facing < 0) {
            return false;
        }
    } else if (rock->striker) {
        int32_t tick = rock_landing(rock, &terrain, sight->tick).tick;
        while (tick > sight->tick && motion_position(motion, tick).y > floor - CHEST_HEIGHT) {
            tick--;
        }
        swing->facing = motion->vx > 0 ? -1 : 1;
        x = motion_position(motion, tick).x - swing->facing * ON_THE_SPOT;
    } else {
        Vector landing = rock_landing(rock, &terrain, sight->tick).at;
        swing->facing = landing.x < x ? -1 : 1;
        int32_t gap = sight_mask(sight, rock->kind)->width * SUBPIXELS / 2 + SIDE_GAP;
        x = rash ? landing.x : landing.x - swing->facing * gap;
        if (landing.y < floor) {
            return false;
        }
    }
    swing->spot = (Vector){x, floor};
    return x >= CAVEMAN_MIN_X && x <= CAVEMAN_MAX_X &&
           terrain_below(&terrain, swing->spot, 0, sight->tick).y == floor;
}

/* The middle of the time for which the rock is within the club's reach and has not hit, or 0. */
static int32_t best_moment(const Sight *sight, const Rock *rock, const Swing *swing) {
    const Mask *mask = sight_mask(sight, rock->kind);
    int32_t first = 0;
    for (int32_t tick = max_int(sight->tick, rock->motion.tick);
         tick < sight->tick + LOOK_AHEAD_TICKS; tick++) {
        Vector at = motion_position(&rock->motion, tick);
        bool touches = abs(at.x - swing->spot.x) < (mask->width * SUBPIXELS + BODY_WIDTH) / 2 &&
                       at.y > swing->spot.y - BODY_HEIGHT;
        if (at.y <= swing->spot.y && !touches &&
            club_reaches(swing->spot, swing->facing, mask, at)) {
            first = first ? first : tick;
        } else if (first) {
            return (first + tick) / 2;
        }
    }
    return 0;
}

/* Mostly small, and larger as a rally quickens. */
static int32_t timing_error(const Personality *personality, const Rock *rock, int32_t thing) {
    int32_t most = personality->limits.timing_ticks + rock->rally;
    return (personality_roll(personality, ROLL_TIMING, thing, -most, most) +
            personality_roll(personality, ROLL_TIMING, -thing, -most, most)) /
           2;
}

/* When it is rash it runs at any rock, even one that no club can strike. */
static int32_t worth_of(const Sight *sight, const Personality *personality, const Rock *rock,
                        bool rash, int32_t thing) {
    if (!personality_uses(personality, rock->striker ? TACTIC_RETURN : TACTIC_STRIKE) ||
        rock->kind == ROCK_SHARD) {
        return 0;
    }
    int32_t asked = sight->task.strike_worths[rock - sight->rocks];
    if (rash) {
        return WORTH_RETURN;
    }
    if (!club_suits(&sight->self, sight->seat, rock, sight->tick) ||
        !personality_cares(personality, ROLL_SWING, thing)) {
        return 0;
    }
    return rock->striker ? WORTH_RETURN : sight->survival ? WORTH_SMASH + asked : WORTH_STRIKE;
}

/* Has a gain of 0 or less if it will not go for this rock. */
static Swing weigh(const Sight *sight, const Personality *personality, const Rock *rock,
                   int32_t floor) {
    int32_t thing = rock->id + rock->motion.tick;
    bool rash =
        personality_roll(personality, ROLL_RASH, thing, 0, 99) < personality->limits.rashness;
    int32_t worth = worth_of(sight, personality, rock, rash, thing);
    Swing swing = {.rock_id = rock->id};
    if (worth == 0 || !forecast_notices(sight, personality, rock) ||
        !find_spot(sight, rock, floor, rash, &swing)) {
        return swing;
    }
    int32_t distance = abs(swing.spot.x - sight->self.x);
    bool taken = !swing.head_on && !sight->task.alone &&
                 abs(swing.spot.x - sight->other.x) < min_int(distance, CROWDED);
    if (taken || distance > LOOK_AHEAD_TICKS * RUN_SPEED / 2) {
        return swing;
    }
    int32_t time_left = best_moment(sight, rock, &swing) - SWING_TICKS / 2 - sight->tick;
    swing.press_tick =
        sight->tick + time_left - WIND_UP_TICKS + 1 + timing_error(personality, rock, thing);
    swing.spot.x += swing.head_on ? 0 : personality_blur(personality, ROLL_BLUR, rock->id);
    /* For a rock that a stage asks for, even a late swing is worth trying. */
    int32_t least =
        sight->task.strike_worths[rock - sight->rocks] > 0 ? SWING_TICKS / 2 : WIND_UP_TICKS;
    bool in_time = rash ? distance < (time_left + WIND_UP_TICKS) * RUN_SPEED
                        : swing.press_tick > sight->tick && time_left >= least &&
                              distance < time_left * RUN_SPEED * 3 / 4;
    swing.gain = in_time ? worth - distance / SUBPIXELS - time_left : 0;
    return swing;
}

Swing swing_choose(const Sight *sight, const Personality *personality) {
    Swing best = {.rock_id = NO_ROCK};
    int32_t floor = sight_floor(sight);
    for (int i = 0; i < sight->rock_count && sight->duel; i++) {
        Swing swing = weigh(sight, personality, &sight->rocks[i], floor);
        best = swing.gain > best.gain ? swing : best;
    }
    return best;
}

Input swing_input(const Swing *swing, const Sight *sight, Input moving) {
    const Caveman *self = &sight->self;
    int32_t late = sight->tick + 1 - swing->press_tick;
    int32_t distance = abs(swing->spot.x - self->x);
    if (late < 0) {
        return moving;
    }
    if (self->action == ACTION_SWING && distance < ON_THE_SPOT &&
        input_direction(moving) != swing->facing) {
        moving &= (Input) ~(INPUT_LEFT | INPUT_RIGHT);
        Input turn = swing->facing < 0 ? INPUT_LEFT : INPUT_RIGHT;
        return self->facing == swing->facing ? moving : moving | turn;
    }
    bool begins = late <= LATE_TICKS && caveman_is_free(self, sight->tick + 1) &&
                  distance < WIND_UP_TICKS * RUN_SPEED && !(self->buttons & INPUT_C);
    return begins ? moving | INPUT_C : moving;
}
