/* The cavemen's part of a tick: moving, acting, bouncing off and reviving one another. */
#include <stdlib.h>

#include "shared/modes/arena/step.h"

enum {
    REVIVE_REACH = 18 * SUBPIXELS,
    REVIVE_POINTS = 200,
};

void player_reward(const ArenaStep *step, int seat, int32_t points, int32_t meter) {
    if (step->world->phase != PHASE_PLAYING) {
        return;
    }
    Caveman *caveman = &step->world->cavemen[seat];
    caveman->score = min_int(caveman->score + points, SCORE_MAX);
    if (!step->world->survival && caveman->meter < METER_FULL) {
        caveman->meter = min_int(caveman->meter + meter, METER_FULL);
        if (caveman->meter == METER_FULL) {
            step_report_player(step, EVENT_METER_FULL, seat, 0);
        }
    }
}

static void call(const ArenaStep *step, int seat) {
    ArenaWorld *world = step->world;
    Caveman *caveman = &world->cavemen[seat];
    if (arena_has_pup(world)) {
        world->pup_fetching_for = 1 + seat;
        caveman_begin(caveman, ACTION_CALL, step->tick);
        step_report_player(step, EVENT_WHISTLE, seat, 0);
    } else if (world->phase == PHASE_PLAYING && caveman->meter == METER_FULL &&
               rain_call_boulder(step, seat)) {
        caveman->meter = 0;
        count_up(&caveman->statistics.boulders_called);
        caveman_begin(caveman, ACTION_CALL, step->tick);
        step_report_player(step, EVENT_CALL, seat, 0);
    }
}

static void act(const ArenaStep *step, int seat, Input pressed) {
    Caveman *caveman = &step->world->cavemen[seat];
    if (caveman->action == ACTION_THROW_FORWARD || caveman->action == ACTION_THROW_UP) {
        if (step->tick - caveman->action_tick == WIND_UP_TICKS) {
            stones_release(step, seat);
        }
    } else if (!caveman_is_free(caveman, step->tick)) {
        return;
    } else if ((pressed & INPUT_A) && caveman->stones > 0) {
        bool running = input_direction((Input)caveman->buttons) != 0;
        caveman_begin(caveman, running ? ACTION_THROW_FORWARD : ACTION_THROW_UP, step->tick);
    } else if ((pressed & INPUT_B) && caveman->action != ACTION_CALL) {
        call(step, seat);
    } else if ((pressed & INPUT_C) && arena_has_swings(step->world)) {
        caveman_begin(caveman, ACTION_SWING, step->tick);
        step_report_player(step, EVENT_WIND_UP, seat, 0);
    } else if ((pressed & INPUT_C) && caveman->action == ACTION_NONE) {
        caveman_begin(caveman, ACTION_TAUNT, step->tick);
        step_report_player(step, EVENT_TAUNT, seat, 0);
    }
}

static void move(const ArenaStep *step, int seat, Input input) {
    Stride stride = caveman_move(&step->world->cavemen[seat], &step->terrain, input, step->tick);
    if (stride.surfaced) {
        step_report_player(step, EVENT_SURFACE, seat, 0);
    }
    if (stride.jumped) {
        step_report_player(step, EVENT_JUMP, seat, 0);
    }
    if (stride.fluttered) {
        step_report_player(step, EVENT_FLUTTER, seat, 0);
    }
    if (stride.shoved) {
        step_report_player(step, EVENT_SHOVE, seat, stride.shoved);
    }
    if (stride.dug) {
        step_report_player(step, EVENT_DIG, seat, 0);
    }
    if (stride.landing_speed > 0) {
        step_report_player(step, EVENT_LAND, seat, stride.landing_speed);
    }
}

static bool lands_on_head(const ArenaStep *step, int seat) {
    const Caveman *upper = &step->world->cavemen[seat];
    const Caveman *lower = &step->world->cavemen[1 - seat];
    return caveman_is_active(upper) && caveman_is_active(lower) && upper->vy > 0 &&
           lower->action != ACTION_DIG && abs(upper->x - lower->x) <= BODY_WIDTH &&
           step->bodies[seat].from.y <= step->bodies[1 - seat].from.y - BODY_HEIGHT &&
           upper->y > lower->y - BODY_HEIGHT;
}

static void tend(const ArenaStep *step, int seat) {
    Caveman *fallen = &step->world->cavemen[seat];
    Caveman *partner = &step->world->cavemen[1 - seat];
    if (!fallen->present || !caveman_is_out(fallen)) {
        return;
    }
    if (!caveman_is_active(partner) || abs(partner->x - fallen->x) > REVIVE_REACH ||
        abs(partner->y - fallen->y) > REVIVE_REACH) {
        fallen->revive_tick = 0;
    } else if (fallen->revive_tick == 0) {
        fallen->revive_tick = step->tick;
    } else if (step->tick - fallen->revive_tick >= REVIVE_TICKS) {
        fallen->revive_tick = 0;
        fallen->hearts = 1;
        fallen->safe_until = step->tick + SAFE_TICKS;
        caveman_begin(fallen, ACTION_NONE, step->tick);
        count_up(&partner->statistics.revives);
        player_reward(step, 1 - seat, REVIVE_POINTS, 0);
        step_report_player(step, EVENT_REVIVE, seat, 0);
    }
}

void players_step(ArenaStep *step, const Input inputs[SEAT_COUNT]) {
    ArenaWorld *world = step->world;
    Input pressed[SEAT_COUNT];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Caveman *caveman = &world->cavemen[seat];
        Input heeded = world->phase == PHASE_ROUND_OVER ? INPUT_C : INPUT_BUTTONS;
        Input input = caveman_is_active(caveman) ? inputs[seat] & heeded : 0;
        pressed[seat] = (Input)(input & ~caveman->buttons);
        Vector from = caveman_body(caveman, step->level, step->tick - 1).at;
        if (caveman->present) {
            move(step, seat, input);
        }
        Body body = caveman_body(caveman, step->level, step->tick);
        step->bodies[seat] = (Sweep){body.mask, from, body.at};
    }
    /* Both have moved before either acts, so that neither seat sees the other a tick late. */
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Caveman *caveman = &world->cavemen[seat];
        if (lands_on_head(step, seat)) {
            caveman_fling(caveman, (Vector){caveman->vx, -BOUNCE_SPEED}, step->tick);
            step_report_player(step, EVENT_HEAD_BOUNCE, seat, 0);
        }
        if (caveman->present) {
            act(step, seat, pressed[seat]);
        }
        if (world->survival && world->phase == PHASE_PLAYING) {
            tend(step, seat);
        }
    }
}
