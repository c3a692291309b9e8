/* What the player is told when the server, or the network, ends a game. */
#pragma once

#include "client/screens/screen.h"
#include "shared/platform/command_line.h"

/* Leaves the game, and opens what says why. It sets `exit_code` if a script wants to know. */
void game_ended(ScreenContext *context, ExitCode *exit_code);
