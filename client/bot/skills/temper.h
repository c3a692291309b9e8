/* The human limits of a bot in the arena. Every skill thinks alike, and differs only in these. */
#pragma once

#include <stdbool.h>

#include "shared/rules/random.h"

typedef struct {
    int32_t reaction_ticks;  /* before it takes in anything new */
    int32_t foresight_ticks; /* how far ahead it imagines the rocks */
    int32_t think_ticks;     /* between one decision and the next */
    int32_t oversight;       /* rocks in 1,000 that it misses, for each rock that is about */
    int32_t blur;            /* subpixels by which it may misjudge where something is */
    int32_t caution;         /* subpixels that it keeps from a rock */
    int32_t zeal;            /* percent of chances, such as a fruit or a throw, that it takes */
    bool foresees_bursts;    /* expects shards and fire before the rock has landed */
} Temper;

/* How it plays. Bots in the game use everything; the others are what the balance is measured by. */
typedef enum {
    STYLE_EVERYTHING,
    STYLE_DODGE,   /* only keeps out of the way */
    STYLE_SHELTER, /* the same, from under a ledge */
} Style;

typedef struct {
    const Temper *temper;
    Style style;
    uint32_t seed;
} Character;

/* The streams of a bot's own randomness. */
typedef enum {
    WHIM_OVERSIGHT,
    WHIM_BLUR,
    WHIM_ITEM,
    WHIM_BIRD,
    WHIM_MOOD,
    WHIM_SPOT,
    WHIM_AIM,
} Whim;

/* From `low` to `high`, and the same whenever it is asked about the same `thing`. */
static inline int32_t character_roll(const Character *character, Whim whim, int32_t thing,
                                     int32_t low, int32_t high) {
    return random_between(random_bits(character->seed, whim, (uint32_t)thing), low, high);
}

static inline bool character_cares(const Character *character, Whim whim, int32_t thing) {
    return character_roll(character, whim, thing, 0, 99) < character->temper->zeal;
}

static inline int32_t character_blur(const Character *character, Whim whim, int32_t thing) {
    int32_t blur = character->temper->blur;
    return character_roll(character, whim, thing, -blur, blur);
}
