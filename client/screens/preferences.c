#include "client/screens/preferences.h"

#include <string.h>

#include "client/store/skins.h"

void preferences_save(const Preferences *preferences, Notifier *notifier) {
    Error warning;
    if (!settings_save(&preferences->settings, &warning)) {
        notify_warning(notifier, &warning);
    }
}

void preferences_toggle_fullscreen(Preferences *preferences, Notifier *notifier) {
    preferences->fullscreen = preferences->settings.fullscreen = !preferences->fullscreen;
    preferences_save(preferences, notifier);
}

void preferences_load_skin(const Preferences *preferences, int seat, Art *art, Notifier *notifier) {
    const char *name = preferences->settings.skins[seat];
    char path[PATH_SIZE] = "";
    Error warning;
    if ((name[0] && !skins_path(name, path, &warning)) ||
        !art_load_skin(art, seat, path, &warning)) {
        notify_warning(notifier, &warning);
    }
}

const char *preferences_name(const Preferences *preferences, int player) {
    return player == 0 && preferences->name[0] ? preferences->name
                                               : preferences->settings.names[player];
}

bool preferences_has_own_name(const Preferences *preferences) {
    return preferences->name[0] ||
           strcmp(preferences->settings.names[0], settings_default().names[0]) != 0;
}
