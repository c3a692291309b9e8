/* The list of recorded matches. */
#pragma once

#include "client/screens/screen.h"

void replays_screen_open(ScreenContext *context);
