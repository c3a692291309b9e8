/* Opening a game for others to join. */
#pragma once

#include "client/screens/screen.h"

void host_screen_open(ScreenContext *context);
