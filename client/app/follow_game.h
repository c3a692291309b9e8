/* Keeps the current game going. Its room's stages become screens, and what happens there news. */
#pragma once

#include "client/screens/screen.h"

/* Does nothing if there is no game. While there is one, `exit_code` is set to how it is going. */
void follow_game(ScreenContext *context, ExitCode *exit_code);
