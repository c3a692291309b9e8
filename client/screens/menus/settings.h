/* The settings. Each change takes effect, and is saved, at once. */
#pragma once

#include "client/screens/screen.h"

void settings_screen_open(ScreenContext *context);
