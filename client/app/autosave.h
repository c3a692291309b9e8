#pragma once

#include "client/screens/notifier.h"
#include "client/screens/room/current_game.h"

/* Saves a local game whenever its mode has something new to save, and forgets it once it is over.
 */
void autosave_follow(CurrentGame *current, Notifier *notifier);
