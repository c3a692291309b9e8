#include "shared/rules/brain.h"

#include "shared/base/memory.h"
#include "shared/base/text.h"

struct Brain {
    int mode_count;
    void *states[]; /* by mode; NULL where it stands idle */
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
    Brain *brain = memory_alloc(1, sizeof *brain + (size_t)mode_count() * sizeof(void *));
    brain->mode_count = mode_count();
    for (int i = 0; i < brain->mode_count && skill != SKILL_IDLE; i++) {
        const BrainKind *kind = mode_at(i)->brain;
        if (kind) {
            brain->states[i] = memory_alloc(1, kind->state_size);
            kind->start(brain->states[i], skill, seed);
        }
    }
    return brain;
}

void brain_free(Brain *brain) {
    for (int i = 0; brain && i < brain->mode_count; i++) {
        free(brain->states[i]);
    }
    free(brain);
}

Input brain_think(Brain *brain, const View *view) {
    int index = mode_index(view->mode);
    void *state = index >= 0 ? brain->states[index] : NULL;
    return state && view->seat != NO_SEAT ? view->mode->brain->think(state, view) : 0;
}
