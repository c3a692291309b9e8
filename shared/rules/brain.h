/* A bot's brain: it is shown what a player sees, and answers with buttons. */
#pragma once

#include "shared/rules/view.h"

/* Idle, and then ten steps of one mind. Three of them have a name too. */
typedef enum {
    SKILL_IDLE,
    SKILL_LOWEST = 1,
    SKILL_EASY = 4,
    SKILL_NORMAL = 7,
    SKILL_HARD = 10,
    SKILL_HIGHEST = 10,
    SKILL_COUNT
} Skill;

/* Its name if it has one, else its number. */
const char *skill_name(Skill skill);

/* Takes a name or a number, ignoring letter case and surrounding spaces. The error lists them. */
bool skill_parse(const char *typed, Skill *skill, Error *error);

/* Match me: the bot's step for the next round, once its rival has won or lost one. A shared round
 * changes nothing. Someone who has never played starts at SKILL_EASY. */
Skill skill_match(Skill skill, bool rival_won);

/* What a mode supplies so that bots can play it. */
struct BrainKind {
    size_t state_size;
    void (*start)(void *state, Skill skill, uint32_t seed); /* never with SKILL_IDLE */
    Input (*think)(void *state, const View *view);          /* as brain_think, for a seat */
};

/* One that can play every mode. */
typedef struct Brain Brain;

/* For one of several bots. Neighbouring seeds must not give neighbouring bots the same brain. */
static inline uint32_t brain_seed(uint32_t seed, int index) {
    return seed ^ (uint32_t)(index + 1) * UINT32_C(0x9e3779b9);
}

Brain *brain_new(Skill skill, uint32_t seed);
void brain_free(Brain *brain);

/* It forgets what it was about to do, so this is for between rounds. Allocates nothing. */
void brain_set_skill(Brain *brain, Skill skill);

/* The buttons for the tick after `view->current`. Call it about once a tick: ticks may repeat or
 * be skipped, and the match, mode and level may change. Allocates nothing. */
Input brain_think(Brain *brain, const View *view);
