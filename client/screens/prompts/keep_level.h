/* Keeping the level of someone else's game or replay among the user's own. */
#pragma once

#include "client/screens/screen.h"

/* Whether it is neither built in nor one of the user's. This reads files, so ask it only once. */
bool keep_level_is_new(const Level *level);

/* Saves a copy, and tells the player. False if it could not. */
bool keep_level(ScreenContext *context, const Level *level);
