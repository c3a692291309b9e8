#include "client/screens/prompts/keep_level.h"

#include "client/store/added_files.h"
#include "server/level_files.h"
#include "shared/base/language.h"

static bool has_level(const LevelList *list, const Level *level) {
    for (int i = 0; i < list->count; i++) {
        if (list->items[i]->hash == level->hash) {
            return true;
        }
    }
    return false;
}

bool keep_level_is_new(const Level *level) {
    LevelList built_in = {0}, users = {0};
    bool is_new = level_list_add_built_in(&built_in, &(Error){0}) && !has_level(&built_in, level) &&
                  !added_level_is_kept(level);
    if (is_new) {
        level_list_read_users(&users, &built_in, NULL);
        is_new = !has_level(&users, level);
    }
    level_list_free(&users);
    level_list_free(&built_in);
    return is_new;
}

bool keep_level(ScreenContext *context, const Level *level) {
    char path[PATH_SIZE];
    Error error;
    bool kept = added_level_keep(path, level, &error);
    if (kept) {
        audio_play_menu(context->audio, MENU_SOUND_CONFIRM);
        notify(context->notifier, tr("%s is now one of your levels."), level->name);
    } else {
        notify_warning(context->notifier, &error);
    }
    return kept;
}
