/* Why a game stands still: a lost link, a missing player, a pause, or the count to resume. */
#pragma once

#include "client/screens/room/current_game.h"

/* Draws the one that applies, if any, and says whether it did. */
bool notices_draw(Display *display, const CurrentGame *current, int64_t now);
