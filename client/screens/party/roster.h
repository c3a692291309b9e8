/* The names of a party at this machine, and the choice of how it takes turns. */
#pragma once

#include "client/screens/screen.h"

void roster_screen_open(ScreenContext *context, const Mode *mode);
