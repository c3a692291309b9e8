/* Between the matches of a party, here or on a server: how it stands, and who plays next. */
#pragma once

#include "client/screens/screen.h"

/* Whether the current game is a party that has this screen. */
bool standings_apply(const CurrentGame *current);

/* In place of the lobby, or over a result or a match. */
void standings_screen_open(ScreenContext *context);
