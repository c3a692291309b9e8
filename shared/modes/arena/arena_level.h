/* An arena: the level of Versus and Survival. All measures here are whole pixels. */
#pragma once

#include "shared/rules/level.h"
#include "shared/rules/mask.h"

enum {
    ARENA_TOP = 24, /* the HUD lies above this */
    ARENA_GROUND = 208,
    LEDGE_CAPACITY = 6,
    LEDGE_HEIGHT = 8,
    LEDGE_MIN_Y = 96, /* any higher, and a rock would give no time to dodge */
    LEDGE_MAX_Y = ARENA_GROUND - 24,
    MAX_DRIFT = 120,     /* then a ledge moves at about a quarter of a caveman's speed */
    SPAN_MIN_WIDTH = 16, /* of a ledge or a patch */
    PATCH_CAPACITY = 6,
    GEYSER_CAPACITY = 4,
    GEYSER_MARGIN = 8,
    MAX_GEYSER_DELAY = 5,
    MIN_GRIP = 10,
    FULL_GRIP = 100,
    MIN_RAIN = 25,
    MAX_RAIN = 200,
    MAX_SHARE = 1000,
};

typedef enum {
    BACKDROP_VOLCANO,
    BACKDROP_ICE,
    BACKDROP_TAR,
    BACKDROP_PEAK,
    BACKDROP_RIVER,
    BACKDROP_SPRINGS,
    BACKDROP_COUNT
} Backdrop;

/* Worlds and events store these numbers, so replays do: add to the end. */
typedef enum {
    ROCK_NONE,
    ROCK_PEBBLE,
    ROCK_BOULDER,
    ROCK_SPLITTER,
    ROCK_LAVA_BOMB,
    ROCK_SHARD,
    ROCK_KIND_COUNT
} RockKind;

typedef struct {
    int32_t x, y, width; /* its left end, and the height that feet rest at */
    int32_t drift; /* how far to the right it goes before it comes back; or left, if negative */
} Ledge;

typedef struct {
    int32_t x;     /* its middle */
    int32_t delay; /* seconds by which it is behind the others */
} Geyser;

/* A stretch of the ground. */
typedef struct {
    int32_t x, width;
} Patch;

typedef struct {
    Patch items[PATCH_CAPACITY];
    int count;
} PatchList;

typedef struct {
    Mask rocks[ROCK_KIND_COUNT]; /* empty for ROCK_NONE */
    Mask giant_rocks[ROCK_KIND_COUNT];
    Mask stone, fire;
    Mask body_stand, body_air;
} ArenaMasks;

typedef struct {
    Backdrop backdrop;
    Ledge ledges[LEDGE_CAPACITY];
    int ledge_count;
    PatchList soft;   /* can be dug, and is never slippery: earth, snow or sand */
    PatchList sticky; /* slows whoever wades through */
    int32_t grip;     /* of all other footing, in percent; below FULL_GRIP it is slippery */
    int32_t rain;     /* how many rocks fall, in percent of the usual */
    int32_t wind;     /* the strength of its gusts, in percent */
    Geyser geysers[GEYSER_CAPACITY];
    int geyser_count;
    int32_t rock_mix[ROCK_KIND_COUNT]; /* each kind's share of the rain */
    ArenaMasks masks;
} ArenaLevel;

extern const LevelKind arena_level_kind;
extern const char *const arena_backdrop_names[BACKDROP_COUNT];

/* `level` must be of that kind. */
static inline const ArenaLevel *arena_level(const Level *level) {
    return level->data;
}

/* "pebble", "lava_bomb" and so on: the same in levels, WORLD and the sprite sheets. */
const char *rock_kind_name(RockKind kind);
