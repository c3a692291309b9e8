/* A few pages of help. */
#pragma once

#include "client/screens/screen.h"

void how_to_play_screen_open(ScreenContext *context);
