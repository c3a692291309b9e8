#include "shared/rules/brain.h"

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/modes/arena/bot/brain.h"
#include "shared/modes/village/bot/brain.h"

struct Brain {
    Skill skill;
    ArenaBrain arena;
    VillageBrain village;
};

static Input think_in_arena(Brain *brain, const View *view) {
    Sight sight;
    sight_take(&sight, view->current, arena_level(view->level), view->seat);
    return arena_brain_think(&brain->arena, &sight);
}

static Input think_in_village(Brain *brain, const View *view) {
    VillageSight sight = village_sight(view->current, village_level(view->level), view->seat);
    return village_brain_think(&brain->village, &sight);
}

/* A new mode adds a row here, and its mind to Brain. In any other a bot stands idle. */
static const struct {
    const Mode *mode;
    Input (*think)(Brain *brain, const View *view);
} minds[] = {
    {&versus_mode, think_in_arena},
    {&survival_mode, think_in_arena},
    {&village_mode, think_in_village},
};

static const char *const skill_names[SKILL_COUNT] = {"idle", "easy", "normal", "hard"};

const char *skill_name(Skill skill) {
    return skill_names[skill];
}

bool skill_parse(const char *typed, Skill *skill, Error *error) {
    for (int i = 0; i < SKILL_COUNT; i++) {
        if (text_matches(typed, skill_names[i])) {
            *skill = (Skill)i;
            return true;
        }
    }
    return error_set(error, "there is no skill \"%s\"; use idle, easy, normal or hard", typed);
}

Brain *brain_new(Skill skill, uint32_t seed) {
    Brain *brain = memory_alloc(1, sizeof *brain);
    brain->skill = skill;
    if (skill != SKILL_IDLE) {
        brain->arena = arena_brain_start(skill, STYLE_EVERYTHING, seed);
        brain->village = village_brain_start(skill, EVERY_TOWER_KIND, seed);
    }
    return brain;
}

void brain_free(Brain *brain) {
    free(brain);
}

Input brain_think(Brain *brain, const View *view) {
    if (brain->skill == SKILL_IDLE || view->seat == NO_SEAT) {
        return 0;
    }
    for (int i = 0; i < COUNT_OF(minds); i++) {
        if (minds[i].mode == view->mode) {
            return minds[i].think(brain, view);
        }
    }
    return 0;
}
