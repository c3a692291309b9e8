/* What the user has chosen: the settings, and what the command line sets for this run only. */
#pragma once

#include "client/language/languages.h"
#include "client/screens/notifier.h"
#include "client/store/settings.h"
#include "server/options.h"

typedef struct {
    Settings settings;
    Settings saved; /* as last loaded or saved */

    /* These are never saved. */
    char name[NAME_SIZE];            /* or "" for the one in the settings */
    const Language *language;        /* or NULL for the one in the settings */
    const Language *system_language; /* or NULL */
    bool fullscreen, mute, no_predict;
    ServerOptions server; /* for the games that this program runs */
} Preferences;

/* If saving fails, a change still holds for this run. */
void preferences_save(Preferences *preferences, Notifier *notifier);

void preferences_toggle_fullscreen(Preferences *preferences, Notifier *notifier);

void preferences_remember_address(Preferences *preferences, Notifier *notifier,
                                  const char *address);

/* Dresses a seat in the skin that the settings name. */
void preferences_load_skin(const Preferences *preferences, int seat, Art *art, Notifier *notifier);

/* The mode that the menus begin on: the command line's, or else the one last chosen. */
const Mode *preferences_mode(const Preferences *preferences);
void preferences_choose_mode(Preferences *preferences, const Mode *mode, Notifier *notifier);

/* The command line's, or else the settings', or else the system's, or else English. */
const Language *preferences_language(const Preferences *preferences);

/* The name of the first or second person at this machine. */
const char *preferences_name(const Preferences *preferences, int player);

/* Whether the first person has a name of their own, not the one that every install begins with. */
bool preferences_has_own_name(const Preferences *preferences);
