/* Check: bots try the level, and what they find is shown on it, one thing at a time. */
#pragma once

#include "client/screens/editor/workbench.h"

void checking_screen_open(ScreenContext *context, Workbench *bench);
