/* The ten best scores for each mode, level and pace, kept in scores.json in the data folder. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#include "shared/base/error.h"
#include "shared/base/text.h"
#include "shared/rules/units.h"

enum {
    SCORES_KEPT = 10,
    SCORE_DATE_SIZE = 24, /* with room for one that was written by hand */
    SCORE_REPLAY_SIZE = 128,
    NO_PLACE = -1,
};

/* Which table. */
typedef struct {
    const char *mode;  /* Mode.name */
    const char *level; /* Level.name */
    bool gentle;
} ScoreBoard;

typedef struct {
    char names[SEAT_COUNT][NAME_SIZE]; /* the second is "" for someone who played alone */
    int32_t score;
    int32_t ticks;              /* how long the match lasted */
    char date[SCORE_DATE_SIZE]; /* YYYY-MM-DD; scores_add fills in today's if it is "" */
    int32_t wave;               /* the one reached; if 0, neither that nor `won` is known */
    bool won;
    char replay[SCORE_REPLAY_SIZE]; /* the name of a saved replay, or "" */
} Score;

typedef struct {
    Score items[SCORES_KEPT]; /* best first; of equal scores, the older */
    int count;
} ScoreTable;

/* Always fills `table`, with nothing if need be. Returns false when there is something to tell the
 * player. It reads the file, so call it when a screen opens and not in every frame. */
bool scores_load(const ScoreBoard *board, ScoreTable *table, Error *warning);

/* Adds a key to the object `names` for each replay that a score in any table names. Returns false
 * when there is something to tell the player. */
bool scores_list_replays(json_t *names, Error *warning);

/* Enters `score` and saves, losing nothing that another running game has saved. Always fills
 * `table`, and `place` with the new score's index in it or NO_PLACE, even when it returns false
 * with something to tell the player. */
bool scores_add(const ScoreBoard *board, const Score *score, ScoreTable *table, int *place,
                Error *warning);
