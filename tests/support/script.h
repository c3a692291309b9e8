/* Players that share nothing with the bot's mind, to stand in for people. */
#pragma once

#include "shared/modes/arena/bot/sight.h"

typedef enum {
    SCRIPT_NONE,
    SCRIPT_EXAMPLE,      /* the bot in docs/bots.md, with each answer late */
    SCRIPT_EXAMPLE_SLOW, /* the same, missing the worlds that pass while it answers */
    SCRIPT_PERSON,       /* knows where it is, but takes in each rock late; it swings too */
    SCRIPT_SHADOW,       /* the same without swings, and it stays beside its rival */
    SCRIPT_MASHER,       /* runs at its rival, swinging whenever it can */
} ScriptKind;

enum {
    SCRIPT_MAX_DELAY = 64
};

typedef struct {
    ScriptKind kind;
    int32_t delay_ticks;
    Input answers[SCRIPT_MAX_DELAY]; /* by the tick on which each is due */
    Input held;
} Script;

Input script_think(Script *script, const ArenaWorld *world, const ArenaLevel *level, int seat);
