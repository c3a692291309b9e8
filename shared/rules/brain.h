/* A bot's brain: it is shown what a player sees, and answers with buttons. */
#pragma once

#include "shared/rules/view.h"

typedef enum {
    SKILL_IDLE,
    SKILL_EASY,
    SKILL_NORMAL,
    SKILL_HARD,
    SKILL_COUNT
} Skill;

const char *skill_name(Skill skill);

/* Ignores letter case and surrounding spaces. The error lists the skills. */
bool skill_parse(const char *typed, Skill *skill, Error *error);

/* What a mode supplies so that bots can play it. */
struct BrainKind {
    size_t state_size;
    void (*start)(void *state, Skill skill, uint32_t seed); /* never with SKILL_IDLE */
    Input (*think)(void *state, const View *view);          /* as brain_think, for a seat */
};

/* One that can play every mode. */
typedef struct Brain Brain;

Brain *brain_new(Skill skill, uint32_t seed);
void brain_free(Brain *brain);

/* The buttons for the tick after `view->current`. Call it about once a tick: ticks may repeat or
 * be skipped, and the match, mode and level may change. Allocates nothing. */
Input brain_think(Brain *brain, const View *view);
