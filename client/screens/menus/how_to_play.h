/* A mode's goal, keys and tips. */
#pragma once

#include "client/screens/screen.h"

void how_to_play_screen_open(ScreenContext *context);
