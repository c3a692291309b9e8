/* How rocks fly, land and bounce. It needs no world, so a bot can foresee them in its head. */
#pragma once

#include "shared/modes/arena/query.h"
#include "shared/modes/arena/terrain.h"

/* A rock's id is the tick of its announcement times ROCK_SOURCE_COUNT, plus one of these. */
typedef enum {
    SOURCE_RAIN,
    SOURCE_LEFT_SHARD, /* added to the id of the splitter, as is the next */
    SOURCE_RIGHT_SHARD,
    SOURCE_VOLLEY,
    SOURCE_FRUIT,
    SOURCE_CALL, /* plus the seat */
    ROCK_SOURCE_COUNT = 8
} RockSource;

/* One tick of a rock's life. */
typedef struct {
    Vector from, to;
    bool landed; /* it struck a surface at `to` */
    int ledge;   /* which, or NO_LEDGE */
} Flight;

/* Advances a rock that is past its warning to `tick`. It may bounce, start to roll, or end, which
 * leaves its kind ROCK_NONE. What its landing does to anything else is the caller's business. */
Flight rock_fly(Rock *rock, const Terrain *terrain, int32_t tick);

/* The next landing after `tick`, without stepping there. */
Landing rock_landing(const Rock *rock, const Terrain *terrain, int32_t tick);

/* One of the two shards of a splitter that burst at `at`. `direction` is -1 or 1. */
Rock rock_shard(const Rock *splitter, Vector at, int32_t direction, int32_t tick);

/* Only under Classic is a caveman's own rock a danger to him. */
static inline bool rock_threatens(const Rock *rock, int seat, bool duel) {
    return !duel || rock_owner(rock) != seat;
}

/* Whether it reaches a caveman who is hidden in a hole. */
static inline bool rock_crushes_holes(const Rock *rock) {
    return rock->kind == ROCK_BOULDER && !rock_is_rolling(rock);
}
