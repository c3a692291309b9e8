/* The mind that plays Versus and Survival. */
#pragma once

#include "client/bot/skills/brain.h"
#include "client/bot/skills/plan.h"

typedef struct {
    Character character;
    Plan plan;
    int32_t plan_tick; /* when it was made, or -1 */
} ArenaMind;

/* For any skill but SKILL_IDLE. */
ArenaMind arena_mind_start(Skill skill, Style style, uint32_t seed);

/* The buttons for the tick after the one in sight. */
Input arena_mind_think(ArenaMind *mind, const Sight *sight);
