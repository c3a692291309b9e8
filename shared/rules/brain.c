#include "shared/rules/brain.h"

#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/base/text.h"

struct Brain {
    Skill skill;
    uint32_t seed;
    int mode_count;
    void *states[]; /* by mode; NULL where it stands idle */
};

static const char *const skill_numbers[SKILL_COUNT] = {NULL, "1", "2", "3", "4", "5",
                                                       "6",  "7", "8", "9", "10"};
static const char *const skill_names[SKILL_COUNT] = {
    [SKILL_IDLE] = "idle", [SKILL_EASY] = "easy", [SKILL_NORMAL] = "normal", [SKILL_HARD] = "hard"};

const char *skill_name(Skill skill) {
    return skill_names[skill] ? skill_names[skill] : skill_numbers[skill];
}

bool skill_parse(const char *typed, Skill *skill, Error *error) {
    for (int i = 0; i < SKILL_COUNT; i++) {
        if (text_matches(typed, skill_name((Skill)i)) ||
            (skill_numbers[i] && text_matches(typed, skill_numbers[i]))) {
            *skill = (Skill)i;
            return true;
        }
    }
    return error_set(error, "there is no skill \"%s\"; use idle, easy, normal or hard, or 1 to 10",
                     typed);
}

Skill skill_match(Skill skill, bool rival_won) {
    return (Skill)clamp_int((int)skill + (rival_won ? 1 : -1), SKILL_LOWEST, SKILL_HIGHEST);
}

Brain *brain_new(Skill skill, uint32_t seed) {
    Brain *brain = memory_alloc(1, sizeof *brain + (size_t)mode_count() * sizeof(void *));
    brain->seed = seed;
    brain->mode_count = mode_count();
    for (int i = 0; i < brain->mode_count; i++) {
        const BrainKind *kind = mode_at(i)->brain;
        brain->states[i] = kind ? memory_alloc(1, kind->state_size) : NULL;
    }
    brain_set_skill(brain, skill);
    return brain;
}

void brain_set_skill(Brain *brain, Skill skill) {
    brain->skill = skill;
    for (int i = 0; i < brain->mode_count && skill != SKILL_IDLE; i++) {
        if (brain->states[i]) {
            mode_at(i)->brain->start(brain->states[i], skill, brain->seed);
        }
    }
}

void brain_free(Brain *brain) {
    for (int i = 0; brain && i < brain->mode_count; i++) {
        free(brain->states[i]);
    }
    free(brain);
}

Input brain_think(Brain *brain, const View *view) {
    int index = mode_index(view->mode);
    void *state = index >= 0 && brain->skill != SKILL_IDLE ? brain->states[index] : NULL;
    return state && view->seat != NO_SEAT ? view->mode->brain->think(state, view) : 0;
}
