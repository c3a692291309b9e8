#include "client/screens/widgets/rows.h"

#include "client/modes/view.h"
#include "shared/base/language.h"

Row *rows_lock_if(Row *row, bool fixed, const char *help) {
    row->disabled = fixed;
    row->help = fixed ? tr("Fixed by whoever started this game.") : help;
    return row;
}

Row *rows_mode(Menu *menu, int id, const Mode *mode, bool fixed) {
    return rows_lock_if(menu_choice(menu, id, tr("Mode"), tr(mode->title)), fixed,
                        tr(mode_guide(mode)->blurb));
}

const Mode *rows_next_mode(const Mode *mode, int step) {
    do { /* the Journey is begun on its map */
        mode = mode_at(menu_cycle(mode_index(mode), step, mode_count()));
    } while (mode->has_stars);
    return mode;
}

static const char *describe_step(int step) {
    if (step == BOT_MATCHES_ME) {
        return tr("It steps up if you win, down if not.");
    }
    if (step <= SKILL_EASY) {
        return tr("Slow to react, and makes mistakes.");
    }
    return step < SKILL_HARD ? tr("A fair match for most people.")
                             : tr("Quick, and looks far ahead.");
}

void rows_skill(Menu *menu, int id, const Settings *settings) {
    Row *row = menu_choice(menu, id, tr("Skill"), "");
    if (settings->bot_step == BOT_MATCHES_ME) {
        // Translators: the bot's skill follows the player's, and is now at step %d.
        row_value(row, tr("Match me (%d)"), settings->matched_step);
    } else {
        row_value(row, tr("Step %d"), settings->bot_step);
    }
    row->help = describe_step(settings->bot_step);
    row->indented = true;
}

void rows_change_skill(Settings *settings, int step) {
    settings->bot_step = menu_cycle(settings->bot_step, step, SKILL_HIGHEST + 1);
}
