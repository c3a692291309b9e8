#include "shared/modes/arena/rock.h"

enum {
    SHARD_SPEED = 58,
    SHARD_LEAP = 190,
    SHARD_LAST_LEAP = 100, /* one that would bounce less than this crumbles */
    SHARD_GRAVITY = 10,
    OFF_SCREEN = 12 * SUBPIXELS,
};

/* A called boulder smashes through ledges and a struck rock flies past them, so that no roof is a
 * shelter from the rival. */
static bool stops_at_ledges(const Rock *rock) {
    return rock_owner(rock) == NO_SEAT;
}

static void land(Rock *rock, const Flight *flight, int32_t tick) {
    if (flight->ledge != NO_LEDGE && !stops_at_ledges(rock)) {
        return;
    }
    int32_t leap = min_int(motion_speed(&rock->motion, tick).y, SHARD_LEAP) * 2 / 3;
    if (rock->kind == ROCK_BOULDER && flight->ledge == NO_LEDGE) {
        /* Always the long way, so a player knows which side is safe. */
        int32_t direction = sign_int(ARENA_WIDTH / 2 - flight->to.x);
        if (direction == 0) { /* only a player's can land dead centre */
            direction = rock_owner(rock) == 0 ? 1 : -1;
        }
        rock->motion = motion_start(tick, flight->to, (Vector){direction * ROLL_SPEED, 0}, 0);
    } else if (rock->kind == ROCK_SHARD && leap >= SHARD_LAST_LEAP) {
        rock->motion =
            motion_start(tick, flight->to, (Vector){rock->motion.vx, -leap}, SHARD_GRAVITY);
    } else {
        rock->kind = ROCK_NONE;
    }
}

Flight rock_fly(Rock *rock, const Terrain *terrain, int32_t tick) {
    Flight flight = {.from = motion_position(&rock->motion, tick - 1),
                     .to = motion_position(&rock->motion, tick),
                     .ledge = NO_LEDGE};
    if (flight.to.x < -OFF_SCREEN || flight.to.x > ARENA_WIDTH + OFF_SCREEN ||
        motion_age(&rock->motion, tick) == MOTION_MAX_TICKS) {
        rock->kind = ROCK_NONE;
    } else if (flight.to.y > flight.from.y) {
        Surface surface =
            rock->striker
                ? (Surface){GROUND_Y, NO_LEDGE}
                : terrain_below(terrain, (Vector){flight.to.x, flight.from.y + 1}, 0, tick);
        if (flight.to.y >= surface.y) {
            flight.to.y = surface.y;
            flight.landed = true;
            flight.ledge = surface.ledge;
            land(rock, &flight, tick);
        }
    }
    return flight;
}

/* The first tick after `falling_from` at which the motion has come down to `y`. */
static int32_t arrival(const Motion *motion, int32_t falling_from, int32_t y) {
    int32_t before = falling_from;
    int32_t after = falling_from + 256;
    while (after - before > 1) {
        int32_t middle = (before + after) / 2;
        if (motion_position(motion, middle).y >= y) {
            after = middle;
        } else {
            before = middle;
        }
    }
    return after;
}

Landing rock_landing(const Rock *rock, const Terrain *terrain, int32_t tick) {
    const Motion *motion = &rock->motion;
    if (motion->gravity == 0) {
        return (Landing){motion_position(motion, tick), tick};
    }
    int32_t top_tick = max_int(tick, motion->tick + max_int(0, -motion->vy / motion->gravity));
    int32_t top = motion_position(motion, top_tick).y;
    Landing landing = {.at.y = GROUND_Y, .tick = arrival(motion, top_tick, GROUND_Y)};
    for (int i = 0; i < terrain->level->ledge_count && stops_at_ledges(rock); i++) {
        int32_t y = terrain->level->ledges[i].y * SUBPIXELS;
        if (y > top && y < landing.at.y) {
            int32_t when = arrival(motion, top_tick, y);
            if (terrain_ledge_holds(terrain, i, motion_position(motion, when).x, 0, when)) {
                landing = (Landing){.at.y = y, .tick = when};
            }
        }
    }
    landing.at.x = motion_position(motion, landing.tick).x;
    return landing;
}

Rock rock_shard(const Rock *splitter, Vector at, int32_t direction, int32_t tick) {
    int32_t announced = splitter->id - splitter->id % ROCK_SOURCE_COUNT;
    return (Rock){
        .kind = ROCK_SHARD,
        .id = announced + (direction < 0 ? SOURCE_LEFT_SHARD : SOURCE_RIGHT_SHARD),
        .motion =
            motion_start(tick, at, (Vector){direction * SHARD_SPEED, -SHARD_LEAP}, SHARD_GRAVITY),
        .striker = splitter->striker,
        .struck_tick = splitter->struck_tick,
        .rally = splitter->rally,
    };
}
