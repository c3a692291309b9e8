/* Questions about an arena's world, for drawing, the debug view and the rules themselves.
 * All are safe on any world whose fields are in range. */
#pragma once

#include "shared/modes/arena/weather.h"

enum {
    BIRD_WIDTH = 22, /* the box that a stone must hit, in pixels */
    BIRD_HEIGHT = 14,
    ITEM_SIZE = 8,
    HOLE_DEPTH = 14, /* how far a hidden caveman has sunk */
    CLUB_FRONT = 24, /* a swing strikes what reaches into this box, measured from his feet */
    CLUB_BACK = 8,
    CLUB_TOP = 42,
    STAMPEDE_LENGTH = 60,
    STAMPEDE_HEIGHT = 16,
    STAMPEDE_SPEED = 200, /* subpixels a tick, as are the next two */
    BIRD_SPEED = 44,
    ROLL_SPEED = 84,   /* of a boulder */
    TORCH_RADIUS = 56, /* of the light about a caveman at night */
};

typedef enum {
    POSE_IDLE,
    POSE_RUN,
    POSE_JUMP,
    POSE_FALL,
    POSE_THROW_FORWARD, /* the stone leaves after WIND_UP_TICKS, here and in the next */
    POSE_THROW_UP,
    POSE_DIG,
    POSE_HIDDEN,
    POSE_HURT,
    POSE_DAZED,
    POSE_CALL,
    POSE_TAUNT,
    POSE_OUT,
    POSE_CHEER,
    POSE_WIND_UP, /* for WIND_UP_TICKS */
    POSE_SWING,   /* then for SWING_TICKS, unless it strikes */
    POSE_MISS,    /* then for OPEN_TICKS */
    POSE_STRIKE,  /* frozen for FREEZE_TICKS, and then following through */
    POSE_TOTTER,  /* unless he is doing something else: see caveman_is_tottering */
    POSE_SHOVED,
    POSE_COUNT
} Pose;

typedef struct {
    Pose pose;
    int32_t ticks; /* since it began; for idling and running, since he landed */
} Posture;

Posture arena_posture(const ArenaWorld *world, int seat);

/* The part of a caveman that can be hit. */
typedef struct {
    const Mask *mask;
    Vector at;
} Body;

Body caveman_body(const Caveman *caveman, const ArenaLevel *level, int32_t tick);

static inline bool caveman_is_out(const Caveman *caveman) {
    return caveman->action == ACTION_OUT;
}

static inline bool caveman_is_active(const Caveman *caveman) {
    return caveman->present && !caveman_is_out(caveman);
}

static inline bool caveman_is_safe(const Caveman *caveman, int32_t tick) {
    return tick < caveman->safe_until;
}

static inline bool caveman_is_hidden(const Caveman *caveman, int32_t tick) {
    return caveman->action == ACTION_DIG && tick - caveman->action_tick >= DIG_IN_TICKS;
}

static inline bool caveman_is_tottering(const Caveman *caveman) {
    return caveman->shove_direction != 0;
}

static inline bool caveman_has_feather(const Caveman *caveman, int32_t tick) {
    return tick < caveman->feather_until;
}

static inline bool caveman_has_great_club(const Caveman *caveman, int32_t tick) {
    return tick < caveman->great_club_until;
}

static inline int arena_look(const ArenaWorld *world, int seat) {
    return look_from_stored(world->cavemen[seat].look, seat);
}

static inline bool rock_is_warning(const Rock *rock, int32_t tick) {
    return tick < rock->motion.tick && !rock->striker;
}

static inline bool rock_is_hanging(const Rock *rock, int32_t tick) {
    return tick < rock->motion.tick && rock->striker;
}

/* The seat that struck it last, or else called it, or else NO_SEAT. */
static inline int rock_owner(const Rock *rock) {
    return (rock->striker ? rock->striker : rock->caller) - 1;
}

/* Whether it was struck too lately to hurt anyone. */
static inline bool rock_is_harmless(const Rock *rock, int32_t tick) {
    return rock->striker && tick < rock->struck_tick + HARMLESS_TICKS;
}

/* The mask of each kind of rock under a twist. */
static inline const Mask *rock_masks(const ArenaLevel *level, int32_t twist) {
    return twist == TWIST_GIANT ? level->masks.giant_rocks : level->masks.rocks;
}

static inline bool rock_is_rolling(const Rock *rock) {
    return rock->kind == ROCK_BOULDER && rock->motion.gravity == 0;
}

typedef struct {
    Vector at;
    int32_t tick;
} Landing;

/* Where and when a rock or a warning next comes down: the place for its shadow. For a rolling
 * boulder that is here and now. A struck rock's path is its motion, from now until that tick. */
Landing arena_rock_landing(const ArenaWorld *world, const ArenaLevel *level, const Rock *rock);

/* The height of the first unbroken ledge, or else the ground, at or below `at`. */
int32_t arena_surface_below(const ArenaWorld *world, const ArenaLevel *level, Vector at);

/* A ledge where it is now. */
static inline Ledge arena_ledge(const ArenaWorld *world, const ArenaLevel *level, int index) {
    Ledge ledge = level->ledges[index];
    ledge.x = ledge_x_at(&ledge, world->tick);
    return ledge;
}

static inline bool arena_ledge_is_broken(const ArenaWorld *world, int ledge) {
    return world->tick < world->ledge_mend_ticks[ledge];
}

static inline bool fire_is_burning(const Fire *fire, int32_t tick) {
    return tick < fire->until;
}

Vector item_position(const Item *item, int32_t tick);

static inline bool item_is_gift(int32_t kind) {
    return kind >= ITEM_SHELL;
}

/* The bottom centre of the herd. It is off the screen during the warning. */
Vector stampede_position(const Stampede *stampede, int32_t tick);

static inline int32_t item_ticks_left(const Item *item, int32_t tick) {
    return item->tick + ITEM_TICKS - tick;
}

/* Ticks of play in this round or wave: 0 in a countdown or lobby, and still once it is over. */
int32_t arena_round_ticks(const ArenaWorld *world);

/* Ticks until the round, the wave or the breather ends at the latest. */
int32_t arena_ticks_left(const ArenaWorld *world);

/* 3, 2 or 1 during a countdown, else 0. */
int32_t arena_countdown(const ArenaWorld *world);

/* The seed's lowest bit only mirrors the sky: -1 or 1. Every match thus has a twin with the sides
 * swapped, and neither seat can be luckier. */
static inline int32_t arena_mirror(const ArenaWorld *world) {
    return world->seed % 2 ? -1 : 1;
}

/* In subpixels a tick, to the right: up to WIND_MAX_SPEED either way. */
int32_t arena_wind(const ArenaWorld *world, const ArenaLevel *level);

/* Whether the lava has tides now. It has none where there is no ledge to flee to. */
bool arena_has_lava(const ArenaWorld *world, const ArenaLevel *level);

/* How far it stands above the ground, in subpixels; and whether it is about to rise. */
int32_t arena_lava_height(const ArenaWorld *world, const ArenaLevel *level);
bool arena_lava_is_coming(const ArenaWorld *world, const ArenaLevel *level);

/* Whether C swings the club now. Otherwise it taunts. */
static inline bool arena_has_swings(const ArenaWorld *world) {
    return world->duel && (world->phase == PHASE_COUNTDOWN || world->phase == PHASE_PLAYING);
}

bool arena_is_erupting(const ArenaWorld *world);
bool arena_is_breather(const ArenaWorld *world);

/* How hard it rains, from 0 to 100: for the music and the volcano. */
int32_t arena_intensity(const ArenaWorld *world);

/* A stage of the Journey is played as Survival is, but has no waves. */
static inline bool arena_has_waves(const ArenaWorld *world) {
    return world->survival && world->round > 0;
}

/* Between partners a struck rock is bound for the stage's target, and nothing else meets it. */
static inline bool rock_is_homing(const ArenaWorld *world, const Rock *rock) {
    return world->survival && rock->striker;
}

static inline bool arena_has_pup(const ArenaWorld *world) {
    return world->survival;
}

/* What the pup is aware of now; pup_steering turns it into vectors. */
PupSenses arena_pup_senses(const ArenaWorld *world, const ArenaLevel *level);
