#include "client/screens/preferences.h"

#include <string.h>

#include "client/screens/app.h"
#include "client/screens/widgets/text_entry.h"
#include "client/store/skins.h"
#include "shared/platform/files.h"

void preferences_load_skin(App *app, int seat) {
    const char *name = app->settings.skins[seat];
    char path[PATH_SIZE] = "";
    Error warning;
    if ((name[0] && !skins_path(name, path, &warning)) ||
        !art_load_skin(app->art, seat, path, &warning)) {
        app_warn(app, &warning);
    }
}

void preferences_load(App *app) {
    Error warning;
    if (!settings_load(&app->settings, &warning)) {
        app_warn(app, &warning);
    }
    if (!bindings_read(&app->controls.bindings, &app->settings, &warning)) {
        app_warn(app, &warning);
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (app->settings.skins[seat][0]) {
            preferences_load_skin(app, seat);
        }
    }
    app->fullscreen = app->settings.fullscreen || app->launch.fullscreen;
}

void preferences_apply(App *app) {
    const Settings *settings = &app->settings;
    audio_set_volumes(app->audio, (float)settings->music_volume / VOLUME_MAX,
                      (float)settings->effects_volume / VOLUME_MAX);
    scene_allow(app->scene, settings->shake, settings->flashes);
}

void preferences_commit(App *app) {
    preferences_apply(app);
    Error warning;
    if (!settings_save(&app->settings, &warning)) {
        app_warn(app, &warning);
    }
}

void preferences_toggle_fullscreen(App *app) {
    app->fullscreen = app->settings.fullscreen = !app->fullscreen;
    preferences_commit(app);
}

const char *preferences_name(const App *app, int player) {
    return player == 0 && app->launch.name[0] ? app->launch.name : app->settings.names[player];
}

bool preferences_has_own_name(const App *app) {
    return app->launch.name[0] || strcmp(app->settings.names[0], settings_default().names[0]) != 0;
}

static bool take_name(App *app, void *context, const char *text, Error *problem) {
    char *name = context;
    if (!text[0]) {
        return error_set(problem, "A name needs at least one letter");
    }
    text_clean(name, NAME_SIZE, text, NAME_MAX_LETTERS);
    if (name == app->settings.names[0]) {
        app->launch.name[0] = '\0';
    }
    preferences_commit(app);
    return true;
}

void preferences_ask_name(App *app, int player) {
    text_entry_open(app, &(TextPrompt){.title = player == 0 ? "Your name" : "Player 2's name",
                                       .text = preferences_name(app, player),
                                       .max_letters = NAME_MAX_LETTERS,
                                       .done = take_name,
                                       .context = app->settings.names[player]});
}
