/* Which key is which button. */
#pragma once

#include "client/input/input_host.h"
#include "client/store/settings.h"

enum {
    KEY_LABEL_SIZE = 64
};

/* One cell of Settings.keys. */
typedef struct {
    int player;
    int button; /* its Input bit is 1 << button */
    int slot;
} KeyPlace;

typedef struct {
    Key keys[SEAT_COUNT][INPUT_BUTTON_COUNT][KEYS_PER_BUTTON];
} Bindings;

/* Always fills `bindings`. An unknown key, or one that the game keeps for itself, gives
 * way to the default, and the result is false with a warning that names it. */
bool bindings_read(Bindings *bindings, const Settings *settings, Error *warning);

/* Whether the key has a fixed job, as Esc and Enter have, and so cannot be bound. */
bool bindings_is_reserved(Key key);

/* Puts `key` in `place`. Whatever button had it gets the key that was there, so no key ever has
 * two jobs. Updates both `bindings` and `settings`. Returns the place that had it, or else `place`.
 */
KeyPlace bindings_assign(Bindings *bindings, Settings *settings, KeyPlace place, Key key);

/* The buttons that `key` is for `player`, or 0. */
Input bindings_buttons(const Bindings *bindings, int player, Key key);

typedef struct {
    char text[KEY_LABEL_SIZE];
} KeyLabel;

/* What is printed on that key in the user's own layout; "-" for no key. */
KeyLabel key_label(const InputHost *host, Key key);
