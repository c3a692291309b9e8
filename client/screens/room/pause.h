/* The menu over a match. Pausing is a request to the room, which may say no: then the match goes
 * on behind this menu, as it does for a spectator. */
#pragma once

#include "client/screens/screen.h"

void pause_screen_open(ScreenContext *context);
