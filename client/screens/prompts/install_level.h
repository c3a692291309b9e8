/* Asks whether to add a level to the user's own. */
#pragma once

#include "client/screens/screen.h"

/* Takes over `level`. */
void install_level_open(ScreenContext *context, Level *level);
