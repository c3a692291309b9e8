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
} SkillLimits;

/* How it plays. Bots in the game use everything; the others are what the balance is measured by. */
typedef enum {
    STYLE_EVERYTHING,
    STYLE_DODGE,   /* only keeps out of the way */
    STYLE_SHELTER, /* the same, from under a ledge */
} Style;

typedef struct {
    const SkillLimits *limits;
    Style style;
    uint32_t seed;
} Personality;

/* The streams of a bot's own randomness. */
typedef enum {
    ROLL_OVERSIGHT,
    ROLL_BLUR,
    ROLL_ITEM,
    ROLL_BIRD,
    ROLL_MOOD,
    ROLL_SPOT,
    ROLL_AIM,
} RollKind;

/* From `low` to `high`, and the same whenever it is asked about the same `thing`. */
static inline int32_t personality_roll(const Personality *personality, RollKind kind, int32_t thing,
                                       int32_t low, int32_t high) {
    return random_between(random_bits(personality->seed, kind, (uint32_t)thing), low, high);
}

static inline bool personality_cares(const Personality *personality, RollKind kind, int32_t thing) {
    return personality_roll(personality, kind, thing, 0, 99) < personality->limits->zeal;
}

static inline int32_t personality_blur(const Personality *personality, RollKind kind,
                                       int32_t thing) {
    int32_t blur = personality->limits->blur;
    return personality_roll(personality, kind, thing, -blur, blur);
}
