#include "shared/modes/arena/query.h"

#include "shared/modes/arena/rock.h"

enum {
    ITEM_GRAVITY = 6
};

static Posture swing_posture(int32_t ticks) {
    if (ticks < WIND_UP_TICKS) {
        return (Posture){POSE_WIND_UP, ticks};
    }
    ticks -= WIND_UP_TICKS;
    return ticks < SWING_TICKS ? (Posture){POSE_SWING, ticks}
                               : (Posture){POSE_MISS, ticks - SWING_TICKS};
}

Posture arena_posture(const ArenaWorld *world, int seat) {
    static const Pose action_poses[ACTION_COUNT] = {
        [ACTION_THROW_FORWARD] = POSE_THROW_FORWARD,
        [ACTION_THROW_UP] = POSE_THROW_UP,
        [ACTION_DIG] = POSE_DIG,
        [ACTION_HURT] = POSE_HURT,
        [ACTION_DAZED] = POSE_DAZED,
        [ACTION_CALL] = POSE_CALL,
        [ACTION_TAUNT] = POSE_TAUNT,
        [ACTION_OUT] = POSE_OUT,
        [ACTION_STRIKE] = POSE_STRIKE,
        [ACTION_SHOVED] = POSE_SHOVED,
    };
    const Caveman *caveman = &world->cavemen[seat];
    int32_t acting = max_int(world->tick - caveman->action_tick, 0);
    if (caveman_is_hidden(caveman, world->tick)) {
        return (Posture){POSE_HIDDEN, acting - DIG_IN_TICKS};
    }
    if (caveman->action == ACTION_SWING) {
        return swing_posture(acting);
    }
    if (caveman->action != ACTION_NONE) {
        return (Posture){action_poses[caveman->action], acting};
    }
    if (caveman_is_tottering(caveman)) {
        return (Posture){POSE_TOTTER, max_int(world->tick - caveman->shove_tick + TOTTER_TICKS, 0)};
    }
    int32_t ticks = max_int(world->tick - caveman->footing_tick, 0);
    if (caveman->footing != FOOTING_STANDING) {
        return (Posture){caveman->vy < 0 ? POSE_JUMP : POSE_FALL, ticks};
    }
    if (world->phase >= PHASE_ROUND_OVER && (world->round_takers & (1 << seat))) {
        return (Posture){POSE_CHEER, max_int(world->tick - world->phase_tick, 0)};
    }
    /* On ice he may be sliding without running, or running without moving yet. */
    bool running = !(caveman->buttons & INPUT_LEFT) != !(caveman->buttons & INPUT_RIGHT);
    return (Posture){running ? POSE_RUN : POSE_IDLE, ticks};
}

Body caveman_body(const Caveman *caveman, const ArenaLevel *level, int32_t tick) {
    int32_t sunk = caveman_is_hidden(caveman, tick) ? HOLE_DEPTH * SUBPIXELS : 0;
    return (Body){caveman->footing == FOOTING_STANDING ? &level->masks.body_stand
                                                       : &level->masks.body_air,
                  {caveman->x, caveman->y + sunk}};
}

Landing arena_rock_landing(const ArenaWorld *world, const ArenaLevel *level, const Rock *rock) {
    Terrain terrain = terrain_of(world, level);
    return rock_landing(rock, &terrain, world->tick);
}

int32_t arena_surface_below(const ArenaWorld *world, const ArenaLevel *level, Vector at) {
    Terrain terrain = terrain_of(world, level);
    return terrain_below(&terrain, at, 0, world->tick).y;
}

Vector item_position(const Item *item, int32_t tick) {
    Motion drop = {.tick = item->tick, .y = item->from_y, .gravity = ITEM_GRAVITY};
    return (Vector){item->x, min_int(motion_position(&drop, tick).y, item->y)};
}

Vector stampede_position(const Stampede *stampede, int32_t tick) {
    int32_t run = clamp_int(tick - stampede->tick, 0, MOTION_MAX_TICKS) * STAMPEDE_SPEED;
    int32_t start = (ARENA_WIDTH + STAMPEDE_LENGTH * SUBPIXELS) / 2;
    return (Vector){ARENA_WIDTH / 2 + stampede->direction * (run - start), GROUND_Y};
}

static int32_t round_length(const ArenaWorld *world) {
    if (arena_has_waves(world)) {
        return WAVE_TICKS + BREATHER_TICKS;
    }
    return world->survival ? STAGE_MAX_TICKS : ROUND_MAX_TICKS;
}

int32_t arena_round_ticks(const ArenaWorld *world) {
    if (world->phase == PHASE_LOBBY) {
        return 0;
    }
    int32_t now = world->phase >= PHASE_ROUND_OVER ? world->phase_tick : world->tick;
    return clamp_int(now - world->round_tick, 0, round_length(world));
}

int32_t arena_ticks_left(const ArenaWorld *world) {
    int32_t ticks = arena_round_ticks(world);
    return (arena_has_waves(world) && ticks < WAVE_TICKS ? WAVE_TICKS : round_length(world)) -
           ticks;
}

int32_t arena_countdown(const ArenaWorld *world) {
    if (world->phase != PHASE_COUNTDOWN) {
        return 0;
    }
    int32_t left = clamp_int(world->round_tick - world->tick, 1, COUNTDOWN_TICKS);
    return (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

int32_t arena_wind(const ArenaWorld *world, const ArenaLevel *level) {
    Terrain terrain = terrain_of(world, level);
    return terrain_wind(&terrain, world->tick);
}

bool arena_has_lava(const ArenaWorld *world, const ArenaLevel *level) {
    return world->twist == TWIST_LAVA && world->phase == PHASE_PLAYING && level->ledge_count > 0 &&
           !arena_is_breather(world);
}

int32_t arena_lava_height(const ArenaWorld *world, const ArenaLevel *level) {
    return arena_has_lava(world, level) ? lava_height(arena_round_ticks(world)) : 0;
}

bool arena_lava_is_coming(const ArenaWorld *world, const ArenaLevel *level) {
    int32_t age = lava_age(arena_round_ticks(world));
    return arena_has_lava(world, level) && age >= -LAVA_WARNING_TICKS && age <= 0;
}

bool arena_is_erupting(const ArenaWorld *world) {
    return world->phase == PHASE_PLAYING && !world->survival &&
           arena_round_ticks(world) >= ERUPTION_TICK;
}

bool arena_is_breather(const ArenaWorld *world) {
    return world->phase == PHASE_PLAYING && arena_has_waves(world) &&
           arena_round_ticks(world) >= WAVE_TICKS;
}

int32_t arena_intensity(const ArenaWorld *world) {
    if (world->phase != PHASE_PLAYING || arena_is_breather(world)) {
        return 0;
    }
    if (world->survival) {
        return min_int(world->round * 8, 100);
    }
    return arena_is_erupting(world) ? 100 : arena_round_ticks(world) * 70 / ERUPTION_TICK;
}
