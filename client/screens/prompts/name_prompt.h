/* Asks for a name, and saves it. */
#pragma once

#include "client/screens/screen.h"

/* `player` is the first or second person at this machine. */
void name_prompt_open(ScreenContext *context, int player);
