/* Waiting for a match, with room to run about. */
#pragma once

#include "client/screens/screen.h"

void lobby_screen_open(ScreenContext *context);
