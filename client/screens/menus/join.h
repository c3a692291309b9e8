/* The games on the LAN, each with its rooms, and a way to type any other address. */
#pragma once

#include "client/screens/screen.h"

void join_screen_open(ScreenContext *context);
