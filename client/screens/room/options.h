/* The choices for the next match. The room holds them, so each row shows what the room says. */
#pragma once

#include "client/screens/screen.h"

void options_screen_open(ScreenContext *context);
