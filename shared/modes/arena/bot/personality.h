/* The human limits of a bot in the arena. Every skill thinks alike, and differs only in these. */
#pragma once

#include "shared/modes/arena/bot/sight.h"
#include "shared/rules/random.h"

typedef struct {
    int32_t reaction_ticks;  /* before it takes in anything new */
    int32_t foresight_ticks; /* how far ahead it imagines the rocks */
    int32_t think_ticks;     /* between one decision and the next */
    int32_t oversight;       /* rocks in 1,000 that it misses, for each rock that is about */
    int32_t distraction;     /* percent of the rival's rocks and stampedes that it sees too late */
    int32_t blur;            /* subpixels by which it may misjudge where something is */
    int32_t timing_ticks;    /* by which a swing may be early or late */
    int32_t zeal;            /* percent of chances, such as a fruit or a swing, that it takes */
    int32_t wariness;        /* percent of shards and fires that it expects before they come */
    int32_t rashness;        /* percent of rocks that it runs at, to swing from right underneath */
} SkillLimits;

/* Bots in the game use all of these. The balance is measured by bots that shun some. */
typedef enum {
    TACTIC_DODGE = 1 << 0,
    TACTIC_STRIKE = 1 << 1, /* the rain */
    TACTIC_RETURN = 1 << 2, /* the rival's rocks */
    TACTIC_SHOVE = 1 << 3,
    TACTIC_THROW = 1 << 4,
    TACTIC_CALL = 1 << 5,   /* boulders, and stampedes */
    TACTIC_GATHER = 1 << 6, /* food, stones and near misses */
    TACTIC_GIFTS = 1 << 7,
    TACTIC_DIG = 1 << 8,
    TACTICS_ALL = (1 << 9) - 1,
} Tactic;

/* Zeroed, it is all-round play. */
typedef struct {
    unsigned shuns;                      /* Tactic bits */
    Vector (*haunt)(const Sight *sight); /* where it stays when it could roam, or NULL */
} Style;

typedef struct {
    SkillLimits limits;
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
    ROLL_SWING,
    ROLL_TIMING,
    ROLL_BURST,
    ROLL_RASH,
} RollKind;

/* From `low` to `high`, and the same whenever it is asked about the same `thing`. */
static inline int32_t personality_roll(const Personality *personality, RollKind kind, int32_t thing,
                                       int32_t low, int32_t high) {
    return random_between(random_bits(personality->seed, kind, (uint32_t)thing), low, high);
}

static inline bool personality_uses(const Personality *personality, Tactic tactic) {
    return !(personality->style.shuns & tactic);
}

static inline bool personality_cares(const Personality *personality, RollKind kind, int32_t thing) {
    return personality_roll(personality, kind, thing, 0, 99) < personality->limits.zeal;
}

static inline int32_t personality_blur(const Personality *personality, RollKind kind,
                                       int32_t thing) {
    int32_t blur = personality->limits.blur;
    return personality_roll(personality, kind, thing, -blur, blur);
}
