/* The wait for a server's first answer. */
#pragma once

#include "client/screens/screen.h"

void connecting_screen_open(ScreenContext *context);
