/* Which key is which button. Keys are positions (scancodes), so WASD stays a cross on AZERTY. */
#pragma once

#include <SDL.h>

#include "client/store/settings.h"

enum {
    KEY_LABEL_SIZE = 24
};

/* One cell of Settings.keys. */
typedef struct {
    int player;
    int button; /* its Input bit is 1 << button */
    int slot;
} KeyPlace;

typedef struct {
    SDL_Scancode keys[SEAT_COUNT][INPUT_BUTTON_COUNT][KEYS_PER_BUTTON];
} Bindings;

/* Always fills `bindings`. A key that SDL does not know, or that the game keeps for itself, gives
 * way to the default, and the result is false with a warning that names it. */
bool bindings_read(Bindings *bindings, const Settings *settings, Error *warning);

/* Whether the key has a fixed job, as Esc and Enter have, and so cannot be bound. */
bool bindings_is_reserved(SDL_Scancode key);

/* Puts `key` in `place`. Whatever button had it gets the key that was there, so no key ever has
 * two jobs. Updates both `bindings` and `settings`. */
void bindings_assign(Bindings *bindings, Settings *settings, KeyPlace place, SDL_Scancode key);

/* The buttons that `key` is for `player`, or 0. */
Input bindings_buttons(const Bindings *bindings, int player, SDL_Scancode key);

typedef struct {
    char text[KEY_LABEL_SIZE];
} KeyLabel;

/* What is printed on that key in the user's own layout; "-" for no key. */
KeyLabel key_label(SDL_Scancode key);
