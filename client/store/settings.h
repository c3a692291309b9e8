/* What the player chose, kept in settings.json in the configuration folder. */
#pragma once

#include <stdbool.h>

#include "client/store/last_choices.h"
#include "client/store/window_place.h"
#include "shared/base/error.h"
#include "shared/base/text.h"
#include "shared/rules/input.h"
#include "shared/rules/units.h"

enum {
    VOLUME_MAX = 10,
    KEYS_PER_BUTTON = 2, /* the main key, then the spare */
    KEY_NAME_SIZE = 32,
    LANGUAGE_SETTING_SIZE = 32,
    SKIN_NAME_SIZE = 256,
    LAST_ADDRESS_SIZE = 272,
    BOT_MATCHES_ME = 0,
    NO_LOOK = -1,
    PARTY_MAX = 16,
};

typedef struct {
    char names[SEAT_COUNT][NAME_SIZE];    /* the player's, then the second player's; never empty */
    char language[LANGUAGE_SETTING_SIZE]; /* its code, or "" to follow the system */
    int music_volume, effects_volume;     /* 0 to VOLUME_MAX */
    bool fitted_scaling; /* fill the window, instead of scaling by a whole number */
    bool fullscreen;
    WindowPlace window;
    bool shake, flashes, rumble;
    char skins[SEAT_COUNT][SKIN_NAME_SIZE]; /* a file in the data folder's skins/, or "" */
    char last_address[LAST_ADDRESS_SIZE];   /* or "" */

    int32_t bot_step;      /* in the menus: 1 to 10, or BOT_MATCHES_ME */
    int32_t matched_step;  /* where that has got to */
    int looks[SEAT_COUNT]; /* each person's character, or NO_LOOK for their seat's own */
    char party[PARTY_MAX][NAME_SIZE];
    int party_count;
    LastChoices last;

    /* keys[player][n] holds the keys for the button whose Input bit is 1 << n, by
     * the names in client/input/key.c, or "" for none. The bindings check them. */
    char keys[SEAT_COUNT][INPUT_BUTTON_COUNT][KEYS_PER_BUTTON][KEY_NAME_SIZE];
} Settings;

Settings settings_default(void);

/* Always fills `settings` with something usable: the defaults, if there is no file yet. Returns
 * false when there is something to tell the player, such as a value that is wrong, a misspelt key,
 * or a damaged file that was set aside. */
bool settings_load(Settings *settings, Error *warning);

/* Writes only what differs from `saved`, which is what this game last loaded or saved, and brings
 * that up to date. So what another game or an editor has changed meanwhile stays, as do keys that
 * this version does not know. Returns false when there is something to tell the player. In a
 * read-only home, or with a file of a newer format, nothing is saved. With `saved` NULL, it writes
 * every setting. */
bool settings_save_changes(const Settings *settings, Settings *saved, Error *error);
