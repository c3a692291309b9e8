/* The Journey's map, on which a stage is chosen. */
#pragma once

#include "client/screens/screen.h"

/* At the furthest stage that may be played. */
void map_screen_open(ScreenContext *context);
