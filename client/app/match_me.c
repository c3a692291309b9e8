#include "client/app/match_me.h"

#include "shared/base/format.h"
#include "shared/base/language.h"

void match_me_follow(CurrentGame *current, Preferences *preferences, Notifier *notifier) {
    int own = current_game_seat(current);
    int bot = current->bot_matches ? session_seat(game_session(current->game, 1)) : NO_SEAT;
    MatchStatus status = current->view.mode->status(current->view.confirmed);
    bool took[SEAT_COUNT];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        took[seat] = status.seats[seat].wins > current->wins[seat];
        current->wins[seat] = status.seats[seat].wins;
    }
    if (bot == NO_SEAT || own == NO_SEAT) {
        return;
    }
    int32_t *step = &preferences->settings.matched_step;
    if (took[own] != took[bot] && !status.forfeit) {
        *step = (int32_t)skill_match((Skill)*step, took[own]);
        game_set_bot_skill(current->game, (Skill)*step);
        preferences_save(preferences, notifier);
    }
    text_format(current->bot_label, sizeof current->bot_label, tr("Bot, step %d"), *step);
    current->view.names[bot] = current->bot_label;
}
