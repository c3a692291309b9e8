/* A beast goes through its moves round and round. That follows from the clock alone, so it is in
 * no world, and is never guessed wrong. */
#pragma once

#include "shared/modes/arena/journey/cue.h"
#include "shared/rules/mask.h"

enum {
    BEAST_MOVES_MAX = 24,
    CHARGE_WIDTH = 44, /* what a charge tramples, in pixels */
    CHARGE_HEIGHT = 26,
};

typedef enum {
    BEAST_PTEROSAUR,
    BEAST_MAMMOTH,
    BEAST_TYRANT,
    BEAST_KIND_COUNT
} BeastKind;

typedef enum {
    MOVE_REST,
    MOVE_WALK,
    MOVE_THROW,
    MOVE_STOMP,
    MOVE_REAR, /* the warning that comes before every charge */
    MOVE_CHARGE,
    MOVE_KIND_COUNT
} MoveKind;

typedef struct {
    MoveKind kind;
    int32_t ticks;
    int32_t x, y; /* where it ends, in pixels */
    bool has_cue;
    StageCue cue; /* timed to each start of the move */
} BeastMove;

typedef struct {
    BeastKind kind;
    BeastMove moves[BEAST_MOVES_MAX];
    int move_count; /* 0 in a stage without a beast */
    int32_t ticks;  /* of them all */
} Beast;

/* A beast at one moment. Positions are in subpixels. */
typedef struct {
    MoveKind move;
    int32_t age; /* of the move */
    int32_t facing;
    Vector feet, mouth, chest;
} BeastPose;

/* It must have moves. */
BeastPose beast_pose(const Beast *beast, int32_t stage_ticks);

const char *beast_name(BeastKind kind);
const char *beast_move_name(MoveKind kind);

/* A vacant place gives none. The caller owns the JSON. */
bool beast_read(JsonPlace place, Beast *beast, Error *error);
json_t *beast_json(const Beast *beast);
