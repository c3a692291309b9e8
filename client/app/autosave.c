#include "client/app/autosave.h"

#include "client/store/saved_game.h"

void autosave_follow(CurrentGame *current, Notifier *notifier) {
    const View *view = &current->view;
    if (!view->mode->save || current_game_is_online(current) || current->is_trial) {
        return;
    }
    Autosave *autosave = &current->autosave;
    uint32_t stamp = view->mode->save->stamp(view->confirmed);
    bool over = view->mode->status(view->confirmed).phase == PHASE_MATCH_OVER;
    if (over ? !autosave->owns_file : !stamp || stamp == autosave->stamp) {
        return;
    }
    SavedSetup setup = {current->people_count, current->has_bot, current->bot_skill,
                        current->room.next.values};
    Error warning;
    if (saved_game_store(over ? NULL : view, &setup, &warning)) {
        autosave->warned = false;
    } else if (!autosave->warned) {
        notify_warning(notifier, &warning);
        autosave->warned = true;
    }
    autosave->stamp = stamp;
    autosave->owns_file = !over;
}
