/* The list of languages, each in its own script. */
#pragma once

#include "client/screens/screen.h"

void language_screen_open(ScreenContext *context);
