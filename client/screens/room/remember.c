#include "client/screens/room/remember.h"

#include <string.h>

#include "shared/rules/look.h"

void remember_choices(Preferences *preferences, Notifier *notifier, const Choices *before,
                      const Choices *now, int seats) {
    LastChoices *last = &preferences->settings.last;
    bool changed = now->mode != before->mode;
    if (changed) {
        last->mode = mode_at(now->mode)->has_stars ? last->mode : now->mode; /* that has its map */
    } else if (strcmp(now->level, before->level) != 0 && now->mode < LAST_LEVELS_MAX) {
        memcpy(last->levels[now->mode], now->level, LEVEL_NAME_SIZE);
        changed = true;
    }
    for (int i = 0; i < option_count(); i++) {
        const ModeOption *option = option_at(i);
        /* A character belongs to a person, and is kept with their name. */
        for (int seat = 0; seat < seats && option != &look_option; seat++) {
            int value = option_get(&now->values, option, seat);
            if (value != option_get(&before->values, option, seat)) {
                option_set(&last->values, option, seat, value);
                changed = true;
            }
        }
    }
    if (changed) {
        preferences_save(preferences, notifier);
    }
}

void recall_choices(const LastChoices *last, ServerOptions *options, int seats) {
    int mode = mode_index(options->mode);
    if (!options->first_level_name && mode < LAST_LEVELS_MAX) {
        options->first_level_name = last->levels[mode];
    }
    for (int i = 0; i < option_count(); i++) {
        for (int seat = 0; seat < seats && !options->fixed[i]; seat++) {
            if (last->values.offsets[i][seat] != 0) {
                option_set(&options->values, option_at(i), seat,
                           option_get(&last->values, option_at(i), seat));
            }
        }
    }
}
