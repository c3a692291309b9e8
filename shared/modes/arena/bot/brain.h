/* The brain that plays Versus and Survival. */
#pragma once

#include "shared/modes/arena/bot/plan.h"
#include "shared/modes/arena/bot/swing.h"
#include "shared/rules/brain.h"

typedef struct {
    Personality personality;
    Plan plan;
    Swing swing;
    int32_t plan_tick; /* when those were made, or -1 */
} ArenaBrain;

/* For any skill but SKILL_IDLE. */
ArenaBrain arena_brain_start(Skill skill, Style style, uint32_t seed);

/* The buttons for the tick after the one in sight. */
Input arena_brain_think(ArenaBrain *brain, const Sight *sight);

extern const BrainKind arena_brain_kind;
