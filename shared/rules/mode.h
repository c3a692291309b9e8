/* A mode: all that rooms, sessions and replays know of a game's rules. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#include "shared/rules/event.h"
#include "shared/rules/fields.h"
#include "shared/rules/input.h"
#include "shared/rules/level.h"
#include "shared/rules/units.h"

enum {
    ROUNDS_DEFAULT = 3,
    ROUNDS_MAX = 99,
    HEARTS_DEFAULT = 3,
    HEARTS_MAX = 5,
};

/* What is settled before the first tick. */
typedef struct {
    uint32_t seed;
    int rounds;             /* round wins that take the match, 1 to ROUNDS_MAX */
    int hearts[SEAT_COUNT]; /* 1 to HEARTS_MAX */
    bool gentle;            /* the slower pace of a co-op mode */
    bool present[SEAT_COUNT];
    bool lobby; /* a harmless world without end, to run about in while waiting */
} MatchSetup;

/* Worlds store these numbers, so replays do: add to the end. */
typedef enum {
    PHASE_LOBBY,
    PHASE_COUNTDOWN,
    PHASE_PLAYING,
    PHASE_ROUND_OVER,
    PHASE_MATCH_OVER,
} Phase;

typedef struct {
    bool played; /* has taken part in this match */
    int32_t wins, score;
    int32_t x, y; /* in subpixels */
} SeatStatus;

/* What can be said of a world without knowing its mode. */
typedef struct {
    int32_t tick; /* steps since the start; 0 throughout a lobby */
    Phase phase;
    SeatStatus seats[SEAT_COUNT];
    /* These three hold once the match is over. */
    int winner; /* NO_SEAT for a draw or a co-op mode */
    bool won;   /* co-op modes only */
    bool forfeit;
} MatchStatus;

typedef struct {
    const char *name;  /* "versus" */
    const char *title; /* "Versus" */
    bool cooperative;  /* so it can be played alone, and goes on when one leaves */
    bool levels_alike; /* one level shows all of its rules, so the fingerprint plays no more */
    const LevelKind *level_kind;
    const FieldTable *fields; /* also gives the size of a world */

    void (*start)(void *world, const Level *level, const MatchSetup *setup);

    /* Advances `world` by one tick, or not at all once the match is over, and overwrites `events`.
     *
     * The same world, level and inputs give the same result on every machine, which is what lets
     * a client run ticks again after a correction. It allocates nothing, and is safe on any world
     * whose fields are in range, however that came about. */
    void (*step)(void *world, const Level *level, const Input inputs[SEAT_COUNT],
                 EventList *events);

    MatchStatus (*status)(const void *world);

    /* Adds this mode's keys to a WORLD object: all that a player can see, and nothing else. */
    void (*describe)(const void *world, const Level *level, json_t *object);
} Mode;

int mode_count(void);
const Mode *mode_at(int index);
int mode_index(const Mode *mode);

/* Ignores letter case and surrounding spaces. NULL if there is no such mode. */
const Mode *mode_find(const char *name);

/* Differs between builds whose rules, masks or field tables differ. It plays a short scripted
 * match of each mode, so a changed constant is noticed without anyone raising a number. */
uint64_t mode_fingerprint(const LevelList *built_in);
