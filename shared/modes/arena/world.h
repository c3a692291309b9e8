/* The world of Versus and Survival. query.h answers questions about it.
 *
 * It is laid out so that few words change in a tick, since a snapshot pays for each one: a timer
 * is the tick at which something began or ends, flight is a Motion, and a thing is removed by
 * zeroing its first word alone, so the rest of a free slot is stale.
 *
 * Positions are bottom centres, in subpixels; speeds are subpixels a tick. */
#pragma once

#include "shared/modes/arena/arena_level.h"
#include "shared/modes/arena/events.h"
#include "shared/modes/arena/motion.h"
#include "shared/modes/arena/options.h"
#include "shared/modes/arena/pup.h"
#include "shared/rules/look.h"
#include "shared/rules/mode.h"

enum {
    ROCK_CAPACITY = 32,
    FIRE_CAPACITY = 6,
    STONE_CAPACITY = SEAT_COUNT * 3,
    ITEM_CAPACITY = 10,

    STONES_CARRIED_MAX = 3,
    METER_FULL = 100,
    STREAK_MAX = 9,
    SCORE_MAX = 999999,
    STATISTIC_MAX = 9999,
    RALLY_MAX = 99,
    LAST_WAVE = 30,
    ROUND_NUMBER_MAX = 2 * ROUNDS_MAX,
    BOTH_SEATS = (1 << SEAT_COUNT) - 1,
};

/* Durations, in ticks. */
enum {
    COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND,
    ERUPTION_TICK = 60 * TICKS_PER_SECOND, /* into a round */
    ROUND_MAX_TICKS = 90 * TICKS_PER_SECOND,
    ROUND_OVER_TICKS = 210,
    WAVE_TICKS = 20 * TICKS_PER_SECOND,
    BREATHER_TICKS = 6 * TICKS_PER_SECOND,
    WARNING_TICKS = 36,
    SAFE_TICKS = 90,
    HURT_TICKS = 14,
    WIND_UP_TICKS = 12,
    THROW_TICKS = WIND_UP_TICKS + 6,
    DAZE_TICKS = 24,
    DAZE_IMMUNE_TICKS = 120,
    DIG_IN_TICKS = 8,
    HIDDEN_TICKS = 120,
    DIG_COOLDOWN_TICKS = 4 * TICKS_PER_SECOND,
    GESTURE_TICKS = 40, /* a call, a whistle or a taunt */
    STREAK_TICKS = 240,
    REVIVE_TICKS = 75,
    LEDGE_BROKEN_TICKS = 6 * TICKS_PER_SECOND,
    FIRE_TICKS = 100,
    ITEM_TICKS = 9 * TICKS_PER_SECOND,

    SWING_TICKS = 8,  /* after the wind-up, for which the club strikes */
    OPEN_TICKS = 24,  /* after those, if it struck nothing */
    FREEZE_TICKS = 6, /* for which he stands still, even in the air, if it did */
    STRIKE_TICKS = FREEZE_TICKS + 8,
    HANG_TICKS = 12,     /* of a struck rock, at least */
    HARMLESS_TICKS = 42, /* from the strike: with the wind-up, 0.9 s */
    TOTTER_TICKS = 27,
    SHOVED_TICKS = 20,
    SHOVE_IMMUNE_TICKS = 120,
    GIFT_TICKS = 15 * TICKS_PER_SECOND, /* of a feather or a great club */
    STAMPEDE_WARNING_TICKS = 60,

    STAGE_MAX_TICKS = 300 * TICKS_PER_SECOND,
    HOMING_TICKS = 40, /* for which a struck rock flies to a stage's nest or beast */
};

/* Worlds store the numbers of the next enums, so replays do: add to the end. */
typedef enum {
    FOOTING_STANDING,
    FOOTING_SLIPPED, /* ran off an edge, and may still jump for a moment */
    FOOTING_JUMPING, /* rises further while the button is held */
    FOOTING_FLUNG,   /* knocked back, bounced or dropping through a ledge */
    FOOTING_COUNT
} Footing;

typedef enum {
    ACTION_NONE,
    ACTION_THROW_FORWARD,
    ACTION_THROW_UP,
    ACTION_DIG,
    ACTION_HURT,
    ACTION_DAZED,
    ACTION_CALL, /* a boulder, or the pup */
    ACTION_TAUNT,
    ACTION_OUT,
    ACTION_SWING,
    ACTION_STRIKE, /* the swing has met a rock */
    ACTION_SHOVED,
    ACTION_COUNT
} Action;

typedef enum {
    ITEM_NONE,
    ITEM_STONE,
    ITEM_FRUIT,
    ITEM_MEAT,
    ITEM_SHELL, /* the gifts, from here on */
    ITEM_FEATHER,
    ITEM_GREAT_CLUB,
    ITEM_HORN,
    ITEM_KIND_COUNT
} ItemKind;

/* Over the whole match, for the result screen. */
typedef struct {
    int32_t near_misses, best_streak;
    int32_t hits_taken;
    int32_t fruit;
    int32_t stones_thrown, dazes, birds;
    int32_t boulders_called;
    int32_t revives;
    int32_t rocks_struck, best_rally;
    int32_t hits_dealt;
    int32_t gifts;
} Statistics;

typedef struct {
    int32_t x, vx;
    int32_t buttons; /* held in the last tick, to tell a press from a hold */
    int32_t facing;  /* -1 or 1 */
    int32_t y, vy;
    int32_t footing;      /* Footing */
    int32_t footing_tick; /* when he landed or took off */
    int32_t jump_until;   /* a jump pressed in the air waits until then for a landing */
    int32_t action;       /* Action */
    int32_t action_tick;  /* when it began */
    int32_t stones;
    int32_t hearts;
    int32_t safe_until; /* blinks, and cannot be hit */
    int32_t daze_immune_until;
    int32_t dig_ready_tick;
    int32_t revive_tick;     /* since when his partner has stood by him, or 0 */
    int32_t shove_tick;      /* he totters until then, still in control, and is then shoved */
    int32_t shove_direction; /* -1 or 1; 0 once that is done */
    int32_t shell;           /* takes the next hit */
    int32_t feather_until, great_club_until;
    int32_t fluttered; /* has used the feather since he last stood */
    int32_t meter;     /* up to METER_FULL */
    int32_t streak, streak_until;
    int32_t score;
    Statistics statistics;
    int32_t wins;
    int32_t max_hearts;
    int32_t present; /* is in the arena now */
    int32_t played;  /* has been in this match */
    int32_t look;    /* as look_stored gives it */
} Caveman;

/* Until its motion starts a rock is only a warning: a mark at the top, and a shadow. Once it has
 * been struck, it hangs in the air until then instead. */
typedef struct {
    int32_t kind; /* RockKind */
    int32_t id;   /* no two in a match share one */
    Motion motion;
    int32_t passed;  /* a bit for each seat that it has hit or narrowly missed */
    int32_t caller;  /* 1 + the seat that called it down, or 0 */
    int32_t striker; /* 1 + the seat that struck it last, or 0 */
    int32_t struck_tick;
    int32_t rally; /* how often it has been struck */
} Rock;

typedef struct {
    int32_t until; /* burns while the tick is below this */
    int32_t x, y;
} Fire;

/* In flight. */
typedef struct {
    int32_t thrower; /* 1 + a seat, or 0 for a free slot */
    Motion motion;
} Stone;

typedef struct {
    int32_t flying;
    Motion motion;
    int32_t gift;      /* the ItemKind that it carries */
    int32_t drop_tick; /* when it lets go of that */
} Bird;

/* The herd that a horn has called. */
typedef struct {
    int32_t direction; /* -1 or 1, or 0 if there is none */
    int32_t tick;      /* when it comes onto the screen */
} Stampede;

/* Something to pick up. It drops from `from_y` to `y`, and lies there until ITEM_TICKS are up. */
typedef struct {
    int32_t kind; /* ItemKind */
    int32_t tick;
    int32_t x, y, from_y;
} Item;

typedef struct {
    int32_t tick; /* the clock of every timer; unlike a match's tick it runs in a lobby too */
    Caveman cavemen[SEAT_COUNT];

    Pup pup;                  /* in Survival and the Journey */
    int32_t pup_fetching_for; /* 1 + the seat that it is fetching food for, or 0 */
    int32_t pup_carrying;     /* ItemKind */

    Rock rocks[ROCK_CAPACITY];
    Item items[ITEM_CAPACITY];
    Fire fires[FIRE_CAPACITY];
    Stone stones[STONE_CAPACITY];
    Bird bird;
    Stampede stampedes[SEAT_COUNT];           /* by who blew the horn */
    int32_t ledge_mend_ticks[LEDGE_CAPACITY]; /* each is broken while the tick is below this */

    int32_t phase;        /* Phase */
    int32_t phase_tick;   /* when it began */
    int32_t round;        /* or wave, from 1; 0 in a stage of the Journey */
    int32_t round_tick;   /* when its play began, or will */
    int32_t round_takers; /* a bit for each seat that took the round just ended */
    int32_t winner;       /* of the match: a seat or NO_SEAT */
    int32_t won, forfeit;
    int32_t twist; /* Twist, of this round */

    /* Settled at the start. */
    int32_t survival;
    int32_t gentle;
    int32_t duel; /* else Classic: no swings and no gifts */
    int32_t draws_twists;
    int32_t rounds_to_win;
    int32_t seed;          /* the whole random state: what a player cannot see */
    StoredSeed given_seed; /* which that was made from */
} ArenaWorld;

extern const FieldTable arena_fields;
extern const Mode versus_mode;
extern const Mode survival_mode;
extern const Mode journey_mode; /* whose world begins with one of these: see journey/world.h */
