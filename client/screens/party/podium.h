/* The end of a Cup. It keeps what it shows, so it can stay after the server has gone. */
#pragma once

#include "client/screens/screen.h"

/* Closing it leaves the current game, if there still is one. */
void podium_screen_open(ScreenContext *context, const Bracket *bracket,
                        const int looks[BRACKET_MAX]);
