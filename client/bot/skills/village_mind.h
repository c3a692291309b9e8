/* The mind that plays Village. It taps one button at a time and then looks at what came of it, so
 * a press that is late, lost or undone by a correction costs it only another. */
#pragma once

#include "client/bot/skills/brain.h"
#include "client/bot/skills/purchase.h"

typedef struct {
    Skill skill;
    Taste taste;
    Purchase purchase;
    uint32_t situation; /* in which that was chosen */
    Input tap;
    int32_t tap_tick, rest_ticks; /* when it last acted, and for how long it then does not */
} VillageMind;

/* For any skill but SKILL_IDLE. `kinds` is as in Taste. */
VillageMind village_mind_start(Skill skill, uint32_t kinds, uint32_t seed);

/* The buttons for the tick after the one in sight. */
Input village_mind_think(VillageMind *mind, const VillageSight *sight);
