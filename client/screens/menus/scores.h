/* The top ten of each level, in the modes that keep score. */
#pragma once

#include "client/screens/screen.h"

void scores_screen_open(ScreenContext *context);
