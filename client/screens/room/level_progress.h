/* The bar that shows a level coming from the server. */
#pragma once

#include "client/screens/screen.h"

/* Draws over any screen, while the game is fetching one. */
void level_progress_draw(Display *display, const CurrentGame *current);
