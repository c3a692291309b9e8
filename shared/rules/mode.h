/* A mode: all that rooms, sessions and replays know of a game's rules. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#include "shared/rules/event.h"
#include "shared/rules/fields.h"
#include "shared/rules/input.h"
#include "shared/rules/level.h"
#include "shared/rules/option.h"
#include "shared/rules/seed.h"

/* What is settled before the first tick. */
typedef struct {
    uint32_t seed;
    OptionValues options;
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
    int look;     /* which character, below LOOK_COUNT */
} SeatStatus;

/* What can be said of a world without knowing its mode. */
typedef struct {
    int32_t tick; /* steps since the start; 0 throughout a lobby */
    Phase phase;
    SeatStatus seats[SEAT_COUNT];
    int64_t seed; /* as in its MatchSetup, or NO_SEED */
    /* These four hold once the match is over. */
    int winner; /* NO_SEAT for a draw or a co-op mode */
    bool won;   /* co-op modes only */
    bool forfeit;
    unsigned goals; /* a bit for each of a stage's goals that was met; see Mode.has_stars */
} MatchStatus;

enum {
    STARS_MAX = 3
};

static inline int stars_of(unsigned goals) {
    return (int)((goals & 1) + (goals >> 1 & 1) + (goals >> 2 & 1));
}

typedef struct BrainKind BrainKind;
typedef struct SaveKind SaveKind;

typedef struct {
    const char *name;      /* "versus" */
    const char *title;     /* "Versus" */
    bool cooperative;      /* so it can be played alone, and goes on when one leaves */
    bool levels_alike;     /* one level shows all of its rules, so the fingerprint plays no more */
    int fingerprint_ticks; /* of each level, if it has so many that the usual would take too long */
    /* Its levels are stages, with a star for each goal. One that is lost is tried again at once. */
    bool has_stars;
    const LevelKind *level_kind;
    const FieldTable *fields;         /* also gives the size of a world */
    const ModeOption *const *options; /* in the lobby's order, and then NULL */
    const uint8_t *event_flags;       /* EventFlag bits, by kind */
    const char *const *event_names;   /* by kind, for those that a WORLD object lists; or NULL */
    int event_count;
    const BrainKind *brain; /* how a bot plays it; with NULL, a bot stands idle */
    const SaveKind *save;   /* NULL if a match cannot be left and taken up again */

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

    /* Adds what is particular to one of its named events. May be NULL. */
    void (*describe_event)(const Event *event, json_t *object);
} Mode;

/* Every mode, and then NULL. The first is the default. shared/modes/modes.c is this list. */
extern const Mode *const mode_list[];

int mode_count(void);
const Mode *mode_at(int index);
int mode_index(const Mode *mode);

/* Ignores letter case and surrounding spaces. NULL if there is no such mode. */
const Mode *mode_find(const char *name);

static inline bool mode_has_top_ten(const Mode *mode) {
    return mode->cooperative && !mode->has_stars;
}

/* False for a kind that the mode does not have. */
static inline bool mode_event_is(const Mode *mode, EventKind kind, EventFlag flag) {
    return kind >= 0 && kind < mode->event_count && (mode->event_flags[kind] & flag);
}

/* Differs between builds whose rules, masks or field tables differ. It plays a short scripted
 * match of each mode, so a changed constant is noticed without anyone raising a number. */
uint64_t mode_fingerprint(const LevelList *built_in);
