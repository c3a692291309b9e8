/* Whom to play with and listen to: private rooms, another partner, muting, and the host's say. */
#pragma once

#include "client/screens/screen.h"

void people_screen_open(ScreenContext *context);
