/* The first screen, over a match between two bots. */
#pragma once

#include "client/screens/screen.h"

void title_screen_open(ScreenContext *context);
