/* Choosing a game on this machine alone. */
#pragma once

#include "client/screens/screen.h"

void play_here_screen_open(ScreenContext *context);
