/* Rebinding: one player's keys at a time, and the prompt that waits for a new one. */
#pragma once

#include "client/screens/screen.h"

void keys_screen_open(ScreenContext *context);
