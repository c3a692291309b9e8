/* A game that the search has found: its row in a list, the ways into it, and its rooms. */
#pragma once

#include "client/screens/screen.h"

/* The one with that tag, unless it has gone. */
const FoundGame *found_game(const NearbyGames *nearby, int64_t tag);

/* Adds its one row, with a tag by which to find it again. `help` must last as long as the row. */
void found_game_list(Menu *menu, int id, const FoundGame *game, char help[ROW_TEXT_SIZE]);

/* Each tells of a failure itself. Watching asks which room, if several are in use. */
void found_game_join(ScreenContext *context, const FoundGame *game);
void found_game_watch(ScreenContext *context, const FoundGame *game);
