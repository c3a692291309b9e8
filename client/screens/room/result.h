/* How the match ended, and the way to the next one. */
#pragma once

#include "client/screens/screen.h"

void result_screen_open(ScreenContext *context);
