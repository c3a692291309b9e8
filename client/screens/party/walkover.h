/* Passing over a match of a local party, when one of its two has gone. */
#pragma once

#include "client/screens/screen.h"

void walkover_screen_open(ScreenContext *context);
