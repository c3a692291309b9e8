#include "client/screens/preferences.h"

#include <stdio.h>
#include <string.h>

#include "client/store/skins.h"

void preferences_save(Preferences *preferences, Notifier *notifier) {
    Error warning;
    if (!settings_save_changes(&preferences->settings, &preferences->saved, &warning)) {
        notify_warning(notifier, &warning);
    }
}

void preferences_toggle_fullscreen(Preferences *preferences, Notifier *notifier) {
    preferences->fullscreen = preferences->settings.fullscreen = !preferences->fullscreen;
    preferences_save(preferences, notifier);
}

void preferences_remember_address(Preferences *preferences, Notifier *notifier,
                                  const char *address) {
    if (strcmp(address, preferences->settings.last_address) != 0) {
        snprintf(preferences->settings.last_address, LAST_ADDRESS_SIZE, "%s", address);
        preferences_save(preferences, notifier);
    }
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

const Mode *preferences_mode(const Preferences *preferences) {
    return preferences->server.mode_fixed ? preferences->server.mode
                                          : mode_at(preferences->settings.last.mode);
}

void preferences_choose_mode(Preferences *preferences, const Mode *mode, Notifier *notifier) {
    if (!preferences->server.mode_fixed && mode != preferences_mode(preferences)) {
        preferences->settings.last.mode = mode_index(mode);
        preferences_save(preferences, notifier);
    }
}

const Language *preferences_language(const Preferences *preferences) {
    const Language *chosen = preferences->language ? preferences->language
                                                   : language_match(preferences->settings.language);
    return chosen                         ? chosen
           : preferences->system_language ? preferences->system_language
                                          : &languages[0];
}

const char *preferences_name(const Preferences *preferences, int player) {
    return player == 0 && preferences->name[0] ? preferences->name
                                               : preferences->settings.names[player];
}

bool preferences_has_own_name(const Preferences *preferences) {
    return preferences->name[0] ||
           strcmp(preferences->settings.names[0], settings_default().names[0]) != 0;
}
