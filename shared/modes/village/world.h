/* The whole state of a Village match. query.h answers questions about it.
 *
 * A snapshot carries only the words that changed, so things are stored as what stays true for a
 * while: an enemy's words change when it is hit, not as it walks, and a shot's when it is fired.
 *
 * There are two clocks. The players go by `tick`. Enemies, shots, waves and the pup go by the
 * battle's time, village_time, which runs ahead of it by all that double speed has gained. */
#pragma once

#include "shared/modes/pace.h"
#include "shared/modes/village/events.h"
#include "shared/modes/village/village_level.h"
#include "shared/rules/look.h"
#include "shared/rules/mode.h"

enum {
    ENEMY_CAPACITY = 512,
    TOWER_CAPACITY = 64,
    COIN_CAPACITY = 6,
    ENDLESS_LAST_WAVE = 999,

    VILLAGE_COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND,
    VILLAGE_ENDING_TICKS = 2 * TICKS_PER_SECOND, /* of PHASE_ROUND_OVER */
    /* No match may last longer, so a village that has held out until now has won. */
    VILLAGE_LAST_TICK = MATCH_MAX_TICKS - VILLAGE_ENDING_TICKS,
    /* A direction steps when pressed, again after the first of these, and then at the second. */
    CURSOR_DELAY_TICKS = 12,
    CURSOR_STEP_TICKS = 6,
    BURN_TICKS = TICKS_PER_SECOND / 2, /* from one lick of a fire to the next */
    REFUSAL_TICKS = 90,                /* for which a refusal shows */
    SALE_PERCENT = 70,                 /* of all that was paid for a tower */
    TALLY_MAX = 99999999,
};

typedef enum {
    AIM_FIRST, /* into range */
    AIM_NEAREST,
    AIM_WEAKEST,
    AIM_STRONGEST,
    AIM_COUNT
} Aim;

typedef enum {
    REFUSAL_NONE,
    REFUSAL_PATH,
    REFUSAL_BLOCKED, /* scenery or the village */
    REFUSAL_TAKEN,   /* the partner built there first */
    REFUSAL_MONEY,
    REFUSAL_NOT_YOURS,
    REFUSAL_TOP_LEVEL,
    REFUSAL_NO_TOWER,
    REFUSAL_TOO_MANY,
    REFUSAL_NO_WAIT, /* a vote, with no wave to call */
    REFUSAL_COUNT
} Refusal;

typedef enum {
    PICKER_CLOSED,
    PICKER_TOWERS,
    PICKER_BRANCHES,
} Picker;

typedef enum {
    PUP_RESTS, /* at home, or on its way there */
    PUP_FETCHES,
    PUP_CARRIES,
} PupErrand;

typedef struct {
    int32_t damage, kills;
    int32_t earned; /* from bounties, waves and the pup's coins */
    int32_t built, upgrades;
} VillagerStatistics;

/* The latest shot of a tower, in the air for its kind's `flight`; or a caveman's latest stone. */
typedef struct {
    int32_t tick;   /* when it was fired, or 0 if none has been */
    int32_t target; /* a slot of `enemies` */
    int32_t x, y;   /* where it comes down, in pixels */
} TowerShot;

/* A player, who walks the map as a cursor. */
typedef struct {
    int32_t held; /* last tick's buttons: A, B and C act when they go down */
    Tile tile;    /* what the buttons act on */
    Tile from;    /* where his last step began, at `step_tick` */
    int32_t step_tick;
    int32_t repeat_tick; /* when a held direction steps again */
    int32_t facing;      /* -1 or 1 */
    int32_t picking;     /* a Picker */
    int32_t choice;      /* the kind of tower that it is on, kept from one use to the next */
    int32_t branch;      /* that the other picker is on */
    int32_t refusal, refusal_tick;
    int32_t voted;   /* to call the next wave */
    int32_t hurries; /* asks for double speed */
    TowerShot stone;
    int32_t money, score;
    VillagerStatistics statistics;
    int32_t present, played;
    int32_t look; /* as look_stored gives it */
} Villager;

typedef struct {
    int32_t level; /* from 1; 0 is a free slot */
    int32_t kind;
    int32_t owner;
    Tile tile;
    int32_t aim;
    TowerShot shot;
    int32_t branch; /* which last level it has, or will have */
} Tower;

typedef struct {
    int32_t health;             /* 0 is a free slot */
    int32_t credit[SEAT_COUNT]; /* for damage and slowing, by which the bounty is split */
    /* It is `distance` subpixels along its route at `tick`. Until then it is slowed by `slow`
     * percent, and from then on it goes at full speed. */
    int32_t tick, distance, slow;
    int32_t kind, path;
} Enemy;

/* Dropped, for the pup to take to that seat. */
typedef struct {
    int32_t lying, seat;
    int32_t x, y; /* in pixels */
} Coin;

/* Its places are in pixels from its bed, so that zeroed it is at home. */
typedef struct {
    int32_t errand;
    int32_t coin; /* the slot that it runs for */
    int32_t seat; /* for whom it carries */
    int32_t from_x, from_y, to_x, to_y;
    int32_t tick; /* when it set out */
} VillagePup;

typedef struct {
    int32_t tick;
    int32_t phase, phase_tick;
    int32_t lives;
    int32_t wave;    /* the latest to have started, from 1 */
    int32_t waiting; /* for the next wave, which starts at `due_tick` */
    /* In a wave, the next enemy is due at `due_tick`, and is of `spawn`, which has sent `sent`. */
    int32_t due_tick, spawn, sent;
    int32_t next_path;
    int32_t enemy_end; /* the slots from here on are free */
    int32_t won, forfeit, gentle, seed;
    Villager players[SEAT_COUNT];
    Tower towers[TOWER_CAPACITY];
    Enemy enemies[ENEMY_CAPACITY];
    StoredSeed given_seed; /* which `seed` was made from */
    int32_t gained;        /* ticks, by double speed */
    int32_t endless;       /* it goes on once it is `won` */
    Coin coins[COIN_CAPACITY];
    VillagePup pup;
} VillageWorld;

static inline int32_t village_time(const VillageWorld *world) {
    return world->tick + world->gained;
}

extern const ModeOption village_length_option; /* 1 for endless */
extern const FieldTable village_fields;
extern const Mode village_mode;
