/* The match itself. The app draws the world; this adds what goes over it. */
#pragma once

#include "client/screens/screen.h"

void match_screen_open(ScreenContext *context);
