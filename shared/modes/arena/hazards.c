/* Rocks and fires against the cavemen and the ledges.
 *
 * A rock flies on through whomever it hits. If it stopped, a wrong guess about where the rival is
 * would hide a rock that is still coming. */
#include <stdlib.h>

#include "shared/modes/arena/step.h"

enum {
    KNOCK_UP_SPEED = 150,
    NEAR_MISS_GAP = 8 * SUBPIXELS,
    NEAR_MISS_POINTS = 10, /* times the streak */
    NEAR_MISS_METER = 10,
};

bool hazards_add_rock(ArenaWorld *world, Rock rock) {
    for (int i = 0; i < ROCK_CAPACITY; i++) {
        if (world->rocks[i].kind == ROCK_NONE) {
            world->rocks[i] = rock;
            return true;
        }
    }
    return false;
}

bool hazards_can_hit(const ArenaStep *step, int seat) {
    const Caveman *caveman = &step->world->cavemen[seat];
    return step->world->phase == PHASE_PLAYING && caveman_is_active(caveman) &&
           !caveman_is_safe(caveman, step->tick);
}

void hazards_hit(const ArenaStep *step, int seat, int32_t from_x, int by) {
    Caveman *caveman = &step->world->cavemen[seat];
    caveman->safe_until = step->tick + SAFE_TICKS;
    if (caveman->shell) {
        caveman->shell = false;
        step_report_player(step, EVENT_SHELL_BREAK, seat, 0);
        return;
    }
    if (by != NO_SEAT) {
        count_up(&step->world->cavemen[by].statistics.hits_dealt);
    }
    int32_t away = caveman->x == from_x ? -caveman->facing : sign_int(caveman->x - from_x);
    caveman->hearts = max_int(caveman->hearts - 1, 0);
    caveman->shove_direction = 0;
    caveman->streak = 0;
    count_up(&caveman->statistics.hits_taken);
    caveman_begin(caveman, caveman->hearts > 0 ? ACTION_HURT : ACTION_OUT, step->tick);
    caveman_fling(caveman, (Vector){away * KNOCK_BACK_SPEED, -KNOCK_UP_SPEED}, step->tick);
    step_report(step, EVENT_HIT, seat, 1 + by, caveman_position(caveman), caveman->hearts);
    if (caveman_is_out(caveman)) {
        step_report_player(step, EVENT_OUT, seat, 0);
    }
}

static void near_miss(const ArenaStep *step, int seat, const Rock *rock) {
    Caveman *caveman = &step->world->cavemen[seat];
    bool continued = step->tick < caveman->streak_until;
    caveman->streak = continued ? min_int(caveman->streak + 1, STREAK_MAX) : 1;
    caveman->streak_until = step->tick + STREAK_TICKS;
    count_up(&caveman->statistics.near_misses);
    caveman->statistics.best_streak = max_int(caveman->statistics.best_streak, caveman->streak);
    step_report(step, EVENT_NEAR_MISS, seat, rock->id, caveman_position(caveman), caveman->streak);
    player_reward(step, seat, NEAR_MISS_POINTS * caveman->streak, NEAR_MISS_METER);
}

static bool is_near(Vector body, const Mask *mask, Vector rock) {
    return abs(rock.x - body.x) <= (BODY_WIDTH + mask->width * SUBPIXELS) / 2 + NEAR_MISS_GAP &&
           rock.y >= body.y - BODY_HEIGHT - NEAR_MISS_GAP &&
           rock.y - mask->height * SUBPIXELS <= body.y + NEAR_MISS_GAP;
}

/* `before` is the rock as it was when the tick began. */
static void meet(const ArenaStep *step, int seat, Rock *rock, const Rock *before,
                 const Sweep *path) {
    const Sweep *body = &step->bodies[seat];
    bool hidden = caveman_is_hidden(&step->world->cavemen[seat], step->tick);
    if (!hazards_can_hit(step, seat) || (hidden && !rock_crushes_holes(before)) ||
        !rock_threatens(before, seat, step->world->duel) || rock_is_harmless(before, step->tick) ||
        rock_is_homing(step->world, before)) {
        return;
    }
    int32_t bit = 1 << seat;
    if (sweeps_collide(body, path)) {
        rock->passed |= bit;
        hazards_hit(step, seat, path->to.x,
                    rock_owner(before) == seat ? NO_SEAT : rock_owner(before));
    } else if (!hidden && !(rock->passed & bit) && is_near(body->from, path->mask, path->from) &&
               (rock->kind == ROCK_NONE || !is_near(body->to, path->mask, path->to))) {
        /* Only once it has gone by is it known to have missed. */
        rock->passed |= bit;
        near_miss(step, seat, before);
    }
}

static void light_fire(const ArenaStep *step, const Rock *bomb, Vector at) {
    for (int i = 0; i < FIRE_CAPACITY; i++) {
        if (!fire_is_burning(&step->world->fires[i], step->tick)) {
            step->world->fires[i] =
                (Fire){step->tick + FIRE_TICKS, clamp_int(at.x, 0, ARENA_WIDTH), at.y};
            step_report(step, EVENT_FIRE, NO_SEAT, bomb->id, at, 0);
            return;
        }
    }
}

static void land(const ArenaStep *step, const Rock *rock, const Flight *flight) {
    ArenaWorld *world = step->world;
    EventKind event = rock->kind == ROCK_SPLITTER ? EVENT_ROCK_SPLIT : EVENT_ROCK_LAND;
    if (rock->kind == ROCK_PEBBLE && rain_leaves_stone(world, rock)) {
        items_drop(step, ITEM_STONE, flight->to);
    } else if (rock->kind == ROCK_BOULDER && flight->ledge != NO_LEDGE) {
        world->ledge_mend_ticks[flight->ledge] = step->tick + LEDGE_BROKEN_TICKS;
        step_report(step, EVENT_LEDGE_BREAK, NO_SEAT, flight->ledge, flight->to, flight->ledge);
        event = rock->caller ? EVENT_ROCK_LAND : EVENT_ROCK_SHATTER;
    } else if (rock->kind == ROCK_SPLITTER) {
        /* When both hit at once the first decides the knock-back, so the order must mirror. */
        int32_t inward = flight->to.x < ARENA_WIDTH / 2 ? 1 : -1;
        hazards_add_rock(world, rock_shard(rock, flight->to, inward, step->tick));
        hazards_add_rock(world, rock_shard(rock, flight->to, -inward, step->tick));
    } else if (rock->kind == ROCK_LAVA_BOMB) {
        light_fire(step, rock, flight->to);
    }
    step_report(step, event, NO_SEAT, rock->id, flight->to, rock->kind);
}

/* Whether a struck rock leaves the place where it hung in this tick. A bounce comes later. */
static bool launches(const Rock *rock, int32_t tick) {
    return rock->striker && tick == rock->motion.tick + 1 &&
           rock->motion.tick <= rock->struck_tick + HARMLESS_TICKS;
}

static void fly(const ArenaStep *step, Rock *rock) {
    Rock before = *rock;
    if (launches(rock, step->tick)) {
        step_report(step, EVENT_LAUNCH, rock_owner(rock), rock->id,
                    (Vector){rock->motion.x, rock->motion.y}, rock->rally);
    }
    Flight flight = rock_fly(rock, &step->terrain, step->tick);
    Sweep path = {&step->rock_masks[before.kind], flight.from, flight.to};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        meet(step, seat, rock, &before, &path);
    }
    if (flight.landed) {
        land(step, &before, &flight);
    }
}

static void burn(const ArenaStep *step, Fire *fire) {
    fire->x = terrain_carry(&step->terrain, (Vector){fire->x, fire->y}, 0, step->tick);
    Vector at = {fire->x, fire->y};
    if (terrain_below(&step->terrain, at, 0, step->tick).y != fire->y) {
        fire->until = 0; /* its ledge has gone */
        return;
    }
    Sweep flames = {&step->level->masks.fire, at, at};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (hazards_can_hit(step, seat) &&
            !caveman_is_hidden(&step->world->cavemen[seat], step->tick) &&
            sweeps_collide(&step->bodies[seat], &flames)) {
            hazards_hit(step, seat, fire->x, NO_SEAT);
        }
    }
}

void hazards_step(const ArenaStep *step) {
    ArenaWorld *world = step->world;
    for (int i = 0; i < ROCK_CAPACITY; i++) {
        if (world->rocks[i].kind != ROCK_NONE && step->tick > world->rocks[i].motion.tick) {
            fly(step, &world->rocks[i]);
        }
    }
    for (int i = 0; i < FIRE_CAPACITY; i++) {
        if (fire_is_burning(&world->fires[i], step->tick)) {
            burn(step, &world->fires[i]);
        }
    }
    for (int i = 0; i < step->level->ledge_count; i++) {
        if (world->ledge_mend_ticks[i] == step->tick) {
            Ledge ledge = arena_ledge(world, step->level, i);
            Vector middle = {(2 * ledge.x + ledge.width) * (SUBPIXELS / 2), ledge.y * SUBPIXELS};
            step_report(step, EVENT_LEDGE_MEND, NO_SEAT, i, middle, i);
        }
    }
}
