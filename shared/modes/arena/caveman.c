#include "shared/modes/arena/caveman.h"

enum {
    WADING_SPEED = 48,
    JUMP_SPEED = 262,
    HANG_SPEED = 30, /* below this, at the top of a held jump, gravity is halved */
    TAP_TICKS = 5,   /* every jump counts as held for this long, so all taps rise alike */
    CUT_GRAVITY = 60,
    SHOVE_LIFT = 120,
};

static const int32_t action_ticks[ACTION_COUNT] = {
    [ACTION_THROW_FORWARD] = THROW_TICKS,
    [ACTION_THROW_UP] = THROW_TICKS,
    [ACTION_DIG] = DIG_IN_TICKS + HIDDEN_TICKS,
    [ACTION_HURT] = HURT_TICKS,
    [ACTION_DAZED] = DAZE_TICKS,
    [ACTION_CALL] = GESTURE_TICKS,
    [ACTION_TAUNT] = GESTURE_TICKS,
    [ACTION_SWING] = WIND_UP_TICKS + SWING_TICKS + OPEN_TICKS,
    [ACTION_STRIKE] = STRIKE_TICKS,
    [ACTION_SHOVED] = SHOVED_TICKS,
};

void caveman_begin(Caveman *caveman, Action action, int32_t tick) {
    if (caveman->action == ACTION_DIG) {
        caveman->dig_ready_tick = tick + DIG_COOLDOWN_TICKS;
    }
    caveman->action = (int32_t)action;
    if (action != ACTION_NONE) {
        caveman->action_tick = tick;
    }
}

static void set_footing(Caveman *caveman, Footing footing, int32_t tick) {
    caveman->footing = (int32_t)footing;
    caveman->footing_tick = tick;
}

void caveman_fling(Caveman *caveman, Vector speed, int32_t tick) {
    caveman->vx = speed.x;
    caveman->vy = speed.y;
    set_footing(caveman, FOOTING_FLUNG, tick);
}

static bool action_is_over(const Caveman *caveman, Input input, int32_t tick) {
    int32_t limit = action_ticks[caveman->action];
    if (limit > 0 && tick - caveman->action_tick >= limit) {
        return true;
    }
    bool restless = (input & (INPUT_LEFT | INPUT_RIGHT | INPUT_UP)) && !(input & INPUT_DOWN);
    return restless && (caveman->action == ACTION_DIG || caveman->action == ACTION_TAUNT);
}

static bool has_control(const Caveman *caveman, int32_t tick) {
    if (caveman->action == ACTION_SWING) {
        return tick - caveman->action_tick < WIND_UP_TICKS + SWING_TICKS;
    }
    return caveman_is_free(caveman, tick) || caveman->action == ACTION_THROW_FORWARD ||
           caveman->action == ACTION_THROW_UP;
}

static void run(Caveman *caveman, const Terrain *terrain, int32_t direction, int32_t tick) {
    const ArenaLevel *level = terrain->level;
    int32_t speed = RUN_SPEED;
    int32_t acceleration = RUN_ACCELERATION;
    if (caveman->footing == FOOTING_STANDING) {
        if (patches_contain(&level->sticky, caveman_position(caveman))) {
            speed = WADING_SPEED;
        } else if (level->grip < FULL_GRIP &&
                   !patches_contain(&level->soft, caveman_position(caveman))) {
            acceleration = RUN_ACCELERATION * level->grip / FULL_GRIP;
        }
    } else if (caveman->action == ACTION_HURT || caveman->action == ACTION_OUT ||
               caveman->action == ACTION_SHOVED) {
        acceleration = 0;
    }
    caveman->vx += clamp_int(direction * speed - caveman->vx, -acceleration, acceleration);
    /* Once the club is coming round it stays on that side of him. */
    bool committed =
        caveman->action == ACTION_STRIKE ||
        (caveman->action == ACTION_SWING && tick - caveman->action_tick > WIND_UP_TICKS);
    if (direction != 0 && !committed) {
        caveman->facing = direction;
    }
    bool sheltered = caveman->action == ACTION_DIG || caveman_is_out(caveman);
    int32_t x = caveman->x + caveman->vx + (sheltered ? 0 : terrain_wind(terrain, tick));
    caveman->x = clamp_int(x, CAVEMAN_MIN_X, CAVEMAN_MAX_X);
    if (caveman->x != x) {
        caveman->vx = 0;
    }
}

static void take_off(Caveman *caveman, int32_t tick) {
    caveman->vy = -JUMP_SPEED;
    set_footing(caveman, FOOTING_JUMPING, tick);
}

static bool try_flutter(Caveman *caveman, int32_t tick) {
    if (!caveman_has_feather(caveman, tick) || caveman->fluttered) {
        return false;
    }
    caveman->fluttered = true;
    caveman->jump_until = 0;
    take_off(caveman, tick);
    return true;
}

static bool try_jump(Caveman *caveman, bool pressed, int32_t tick) {
    bool can_jump =
        caveman->footing == FOOTING_STANDING ||
        (caveman->footing == FOOTING_SLIPPED && tick - caveman->footing_tick <= COYOTE_TICKS);
    if (!can_jump) {
        if (pressed) {
            /* The jump itself comes on the tick after the landing. */
            caveman->jump_until = tick + JUMP_BUFFER_TICKS + 1;
        }
        return false;
    }
    if (!pressed && tick > caveman->jump_until) {
        return false;
    }
    take_off(caveman, tick);
    return true;
}

/* Down drops through a ledge, and digs into soft ground. Returns whether he dug. */
static bool go_down(Caveman *caveman, const ArenaLevel *level, Input input, int32_t tick) {
    if (caveman->y < GROUND_Y) {
        caveman->y++;
        caveman_fling(caveman, (Vector){caveman->vx, SUBPIXELS}, tick);
        return false;
    }
    if (input_direction(input) != 0 || !caveman_is_free(caveman, tick) ||
        tick < caveman->dig_ready_tick ||
        !patches_contain(&level->soft, caveman_position(caveman))) {
        return false;
    }
    caveman_begin(caveman, ACTION_DIG, tick);
    caveman->vx = 0;
    return true;
}

static int32_t gravity(const Caveman *caveman, int32_t usual, Input input, int32_t tick) {
    if (caveman->footing != FOOTING_JUMPING) {
        return usual;
    }
    if (input & INPUT_UP) {
        return caveman->vy > -HANG_SPEED && caveman->vy < HANG_SPEED ? usual / 2 : usual;
    }
    if (tick - caveman->footing_tick >= TAP_TICKS && caveman->vy < -usual) {
        return min_int(CUT_GRAVITY, -caveman->vy);
    }
    return usual;
}

/* Returns the speed at which he landed, or 0. */
static int32_t fall(Caveman *caveman, const Terrain *terrain, Input input, int32_t tick) {
    int32_t floor = terrain_below(terrain, caveman_position(caveman), FOOT_REACH, tick).y;
    if (caveman->footing == FOOTING_STANDING) {
        if (caveman->y == floor) {
            return 0;
        }
        set_footing(caveman, FOOTING_SLIPPED, tick);
    }
    caveman->vy = min_int(caveman->vy + gravity(caveman, caveman_gravity(terrain), input, tick),
                          MAX_FALL_SPEED);
    caveman->y = clamp_int(caveman->y + caveman->vy, CAVEMAN_MIN_Y, floor);
    if (caveman->y < floor || caveman->vy <= 0) {
        return 0;
    }
    int32_t speed = caveman->vy;
    caveman->vy = 0;
    caveman->fluttered = false;
    set_footing(caveman, FOOTING_STANDING, tick);
    return speed;
}

/* Ends his tottering when its time is up, and returns the way that he was shoved, or 0. */
static int32_t topple(Caveman *caveman, int32_t tick) {
    int32_t direction = caveman->shove_direction;
    if (direction == 0 || tick < caveman->shove_tick) {
        return 0;
    }
    caveman->shove_direction = 0;
    if (caveman_is_out(caveman) || caveman_is_hidden(caveman, tick)) {
        return 0;
    }
    caveman_begin(caveman, ACTION_SHOVED, tick);
    caveman_fling(caveman, (Vector){direction * SHOVE_SPEED, -SHOVE_LIFT}, tick);
    return direction;
}

static void ride_geysers(Caveman *caveman, const ArenaLevel *level, int32_t tick) {
    for (const Geyser *geyser = level->geysers; geyser < level->geysers + level->geyser_count;
         geyser++) {
        if (geyser_covers(geyser, caveman->x) &&
            caveman->y > GROUND_Y - GEYSER_HEIGHT * SUBPIXELS && caveman->vy >= 0 &&
            geyser_age(geyser, tick) >= 0 && !caveman_is_out(caveman)) {
            if (caveman->action == ACTION_DIG) {
                caveman_begin(caveman, ACTION_NONE, tick);
            }
            caveman_fling(caveman, (Vector){caveman->vx, -GEYSER_SPEED}, tick);
        }
    }
}

Stride caveman_move(Caveman *caveman, const Terrain *terrain, Input input, int32_t tick) {
    Stride stride = {.shoved = topple(caveman, tick)};
    bool jump_pressed = input & ~caveman->buttons & INPUT_UP;
    caveman->buttons = input & INPUT_BUTTONS;
    if (caveman->action != ACTION_NONE && action_is_over(caveman, input, tick)) {
        stride.surfaced = caveman->action == ACTION_DIG;
        caveman_begin(caveman, ACTION_NONE, tick);
    }
    if (caveman->footing == FOOTING_STANDING) {
        caveman->x = terrain_carry(terrain, caveman_position(caveman), FOOT_REACH, tick);
    }
    if (caveman->action == ACTION_STRIKE && !caveman_is_free(caveman, tick)) {
        if (jump_pressed) { /* the freeze swallows no press */
            caveman->jump_until = tick + FREEZE_TICKS + 1;
        }
        return stride;
    }
    if (has_control(caveman, tick)) {
        stride.jumped = try_jump(caveman, jump_pressed, tick);
        stride.fluttered = jump_pressed && !stride.jumped && try_flutter(caveman, tick);
        if ((input & INPUT_DOWN) && caveman->footing == FOOTING_STANDING) {
            stride.dug = go_down(caveman, terrain->level, input, tick);
        }
    } else {
        input = 0;
    }
    run(caveman, terrain, input_direction(input), tick);
    ride_geysers(caveman, terrain->level, tick);
    stride.landing_speed = fall(caveman, terrain, input, tick);
    return stride;
}
