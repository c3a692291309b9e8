/* The way out of the current game. */
#pragma once

#include "client/screens/screen.h"

/* Leaves, and closes the game's screens. Does nothing if there is no game. */
void leave_game(ScreenContext *context);

/* The same, but it asks first if a match or other people would be left behind. */
void leave_game_after_asking(ScreenContext *context);
