#include "client/screens/widgets/rows.h"

#include "client/modes/view.h"

Row *rows_mode(Menu *menu, int id, const Mode *mode, bool fixed) {
    Row *row = menu_choice(menu, id, "Mode", mode->title);
    row->disabled = fixed;
    row->help = fixed ? "Fixed by whoever started this game." : mode_guide(mode)->blurb;
    return row;
}

const Mode *rows_next_mode(const Mode *mode, int step) {
    do { /* the Journey is begun on its map */
        mode = mode_at(menu_cycle(mode_index(mode), step, mode_count()));
    } while (mode->has_stars);
    return mode;
}

static const char *describe_step(int step) {
    if (step == BOT_MATCHES_ME) {
        return "It steps up if you win, down if not.";
    }
    if (step <= SKILL_EASY) {
        return "Slow to react, and makes mistakes.";
    }
    return step < SKILL_HARD ? "A fair match for most people." : "Quick, and looks far ahead.";
}

Row *rows_skill(Menu *menu, int id, const Settings *settings) {
    Row *row = menu_choice(menu, id, "Skill", "");
    if (settings->bot_step == BOT_MATCHES_ME) {
        row_value(row, "Match me (%d)", settings->matched_step);
    } else {
        row_value(row, "Step %d", settings->bot_step);
    }
    row->help = describe_step(settings->bot_step);
    row->indented = true;
    return row;
}

void rows_change_skill(Settings *settings, int step) {
    settings->bot_step = menu_cycle(settings->bot_step, step, SKILL_HIGHEST + 1);
}
