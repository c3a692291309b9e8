#include "client/screens/widgets/rows.h"

#include "client/modes/view.h"

Row *rows_mode(Menu *menu, int id, const Mode *mode, bool fixed) {
    Row *row = menu_choice(menu, id, "Mode", mode->title);
    row->disabled = fixed;
    row->help = fixed ? "Fixed by whoever started this game." : mode_guide(mode)->blurb;
    return row;
}

const Mode *rows_next_mode(const Mode *mode, int step) {
    return mode_at(menu_cycle(mode_index(mode), step, mode_count()));
}

const char *skill_title(Skill skill) {
    static const char *const titles[SKILL_COUNT] = {"Idle",   "Step 1", "Step 2", "Easy",
                                                    "Step 4", "Step 5", "Normal", "Step 7",
                                                    "Step 8", "Hard",   "Step 10"};
    return titles[skill];
}

Row *rows_skill(Menu *menu, int id, Skill skill) {
    static const char *const help[SKILL_COUNT] = {
        "It only stands there.", "Slow to react, and makes mistakes.",
        "A fair match for most people.", "Quick, and looks far ahead."};
    Row *row = menu_choice(menu, id, "Skill", skill_title(skill));
    row->help = help[(skill + 2) / 3 - (skill == SKILL_HIGHEST)];
    row->indented = true;
    return row;
}

Skill rows_next_skill(Skill skill, int step) {
    return (Skill)(SKILL_EASY + 3 * menu_cycle((int)skill / 3 - 1, step, 3));
}
