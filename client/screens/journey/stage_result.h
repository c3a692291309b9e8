/* What follows a try at a stage: its stars, or another try at once. */
#pragma once

#include "client/screens/screen.h"

void stage_result_screen_open(ScreenContext *context);
