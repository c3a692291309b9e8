/* The events of Versus and Survival, besides the common ones. */
#pragma once

#include "shared/rules/event.h"

/* Replays store these numbers: add to the end, and never reorder. */
enum {
    EVENT_ERUPTION = 6, /* the common kinds leave a gap for these four */
    EVENT_JUMP,
    EVENT_LAND, /* value: speed of the fall, in subpixels a tick */
    EVENT_HEAD_BOUNCE,
    EVENT_OUT = EVENT_FIRST_OWN,
    EVENT_REVIVE,
    EVENT_NEAR_MISS, /* value: length of the streak */
    EVENT_WARNING,   /* value: the kind of rock, here and in the next three */
    EVENT_ROCK_LAND,
    EVENT_ROCK_SPLIT,
    EVENT_ROCK_SHATTER,
    EVENT_LEDGE_BREAK, /* value: which ledge, here and in the next */
    EVENT_LEDGE_MEND,
    EVENT_FIRE,
    EVENT_PICK_UP_STONE,
    EVENT_THROW,
    EVENT_DAZE, /* seat: who was struck */
    EVENT_BIRD_HIT,
    EVENT_EAT_FRUIT, /* value: points */
    EVENT_EAT_MEAT,
    EVENT_DIG,
    EVENT_SURFACE,
    EVENT_METER_FULL,
    EVENT_CALL,
    EVENT_TAUNT,
    EVENT_WHISTLE,
    EVENT_BARK,
    ARENA_EVENT_COUNT
};
