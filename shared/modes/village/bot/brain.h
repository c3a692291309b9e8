/* The brain that plays Village. It taps one button at a time and then looks at what came of it, so
 * a press that is late, lost or undone by a correction costs it only another. */
#pragma once

#include "shared/modes/village/bot/purchase.h"
#include "shared/rules/brain.h"

typedef struct {
    Skill skill;
    Taste taste;
    Purchase purchase;
    uint32_t situation; /* in which that was chosen */
    Input tap;
    int32_t tap_tick, rest_ticks; /* when it last acted, and for how long it then does not */
} VillageBrain;

/* For any skill but SKILL_IDLE. `kinds` is as in Taste. */
VillageBrain village_brain_start(Skill skill, uint32_t kinds, uint32_t seed);

/* The buttons for the tick after the one in sight. */
Input village_brain_think(VillageBrain *brain, const VillageSight *sight);

extern const BrainKind village_brain_kind;
