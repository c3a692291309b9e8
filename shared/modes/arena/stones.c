/* Thrown stones, and what they can strike: a pebble, the bird or the rival. */
#include <stdlib.h>

#include "shared/modes/arena/step.h"
#include "shared/modes/arena/throw.h"

enum {
    SHATTER_POINTS = 25,
    BIRD_POINTS = 50,
    DAZE_POINTS = 50,
    STONE_REACH = 2 * SUBPIXELS, /* the bird is hit by boxes, and generously */
};

void stones_release(const ArenaStep *step, int seat) {
    Caveman *caveman = &step->world->cavemen[seat];
    for (int i = 0; i < STONE_CAPACITY / SEAT_COUNT && caveman->stones > 0; i++) {
        /* Each seat has its own slots, so that the rival's throws never hold up one's own. */
        Stone *stone = &step->world->stones[i * SEAT_COUNT + seat];
        if (!stone->thrower) {
            int32_t direction = caveman->action == ACTION_THROW_UP ? 0 : caveman->facing;
            *stone =
                (Stone){1 + seat, throw_motion(caveman_position(caveman), direction, step->tick)};
            caveman->stones--;
            count_up(&caveman->statistics.stones_thrown);
            step_report_player(step, EVENT_THROW, seat, 0);
            return;
        }
    }
}

static bool shatters_pebble(const ArenaStep *step, int seat, const Sweep *path) {
    for (int i = 0; i < ROCK_CAPACITY; i++) {
        Rock *rock = &step->world->rocks[i];
        if (rock->kind != ROCK_PEBBLE || step->tick < rock->motion.tick ||
            rock_owner(rock) == seat || rock_is_homing(step->world, rock)) {
            continue;
        }
        Sweep pebble = {&step->rock_masks[ROCK_PEBBLE],
                        motion_position(&rock->motion, step->tick - 1),
                        motion_position(&rock->motion, step->tick)};
        if (sweeps_collide(path, &pebble)) {
            rock->kind = ROCK_NONE;
            step_report(step, EVENT_ROCK_SHATTER, seat, rock->id, pebble.to, ROCK_PEBBLE);
            player_reward(step, seat, SHATTER_POINTS, 0);
            return true;
        }
    }
    return false;
}

static bool downs_bird(const ArenaStep *step, int seat, Vector stone) {
    Bird *bird = &step->world->bird;
    Vector at = motion_position(&bird->motion, step->tick);
    if (!bird->flying || abs(stone.x - at.x) > BIRD_WIDTH * SUBPIXELS / 2 + STONE_REACH ||
        stone.y > at.y + 2 * STONE_REACH || stone.y < at.y - BIRD_HEIGHT * SUBPIXELS) {
        return false;
    }
    bird->flying = false;
    items_drop(step, ITEM_MEAT, at);
    gifts_drop(step);
    count_up(&step->world->cavemen[seat].statistics.birds);
    step_report(step, EVENT_BIRD_HIT, seat, 0, at, 0);
    player_reward(step, seat, BIRD_POINTS, 0);
    return true;
}

static bool dazes_rival(const ArenaStep *step, int seat, const Sweep *path) {
    Caveman *rival = &step->world->cavemen[1 - seat];
    if (step->world->survival || !caveman_is_active(rival) ||
        step->tick < rival->daze_immune_until || caveman_is_safe(rival, step->tick) ||
        caveman_is_hidden(rival, step->tick) || !sweeps_collide(&step->bodies[1 - seat], path)) {
        return false;
    }
    caveman_begin(rival, ACTION_DAZED, step->tick);
    rival->daze_immune_until = step->tick + DAZE_TICKS + DAZE_IMMUNE_TICKS;
    count_up(&step->world->cavemen[seat].statistics.dazes);
    step_report_player(step, EVENT_DAZE, 1 - seat, 0);
    player_reward(step, seat, DAZE_POINTS, 0);
    return true;
}

static bool has_left(const Motion *motion, int32_t tick) {
    Vector at = motion_position(motion, tick);
    return abs(at.x - ARENA_WIDTH / 2) > ARENA_WIDTH / 2 + BIRD_WIDTH / 2 * SUBPIXELS ||
           at.y >= GROUND_Y || motion_age(motion, tick) == MOTION_MAX_TICKS;
}

void stones_step(const ArenaStep *step) {
    ArenaWorld *world = step->world;
    if (world->bird.flying && has_left(&world->bird.motion, step->tick)) {
        world->bird.flying = false;
    }
    for (int i = 0; i < STONE_CAPACITY; i++) {
        Stone *stone = &world->stones[i];
        if (!stone->thrower) {
            continue;
        }
        int seat = stone->thrower - 1;
        Sweep path = {&step->level->masks.stone, motion_position(&stone->motion, step->tick - 1),
                      motion_position(&stone->motion, step->tick)};
        if (has_left(&stone->motion, step->tick) || shatters_pebble(step, seat, &path) ||
            downs_bird(step, seat, path.to) || dazes_rival(step, seat, &path)) {
            stone->thrower = 0;
        }
    }
}
