/* The events of Versus and Survival, besides the common ones. */
#pragma once

#include "shared/rules/event.h"

/* The id of an EVENT_HIT is 1 + the seat whose rock or stampede it was, or 0.
 *
 * Replays store these numbers: add to the end, and never reorder. */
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
    EVENT_WIND_UP,
    EVENT_SWING,  /* the club comes round */
    EVENT_STRIKE, /* at the rock; value: the rally, 1 for a first strike */
    EVENT_LAUNCH, /* it has hung for its beat; value: the rally */
    EVENT_MISS,
    EVENT_TOTTER, /* seat: who was clubbed; value: the way that he will go, here and in the next */
    EVENT_SHOVE,
    EVENT_GIFT_DROP, /* value: the kind of item, here and in the next */
    EVENT_GIFT,
    EVENT_SHELL_BREAK,
    EVENT_FLUTTER,  /* a second jump */
    EVENT_STAMPEDE, /* it comes onto the screen; seat: whose; value: its direction */
    EVENT_TWIST,    /* as a round's countdown or a wave begins; value: which */
    EVENT_LAVA,     /* it is about to rise */
    EVENT_GUST,     /* value: its direction */
    EVENT_GEYSER,   /* it spouts; value: which */

    /* Only in the Journey. */
    EVENT_ON_TARGET, /* a struck rock has reached the nest or the beast; value: how many have */
    EVENT_CRACK,     /* a rock has hit what is guarded; value: its lives left */
    EVENT_ROAR,      /* the beast rears */
    ARENA_EVENT_COUNT
};
