/* The keys that move the cavemen, as the players have bound them. */
#pragma once

#include "client/screens/stack.h"

enum {
    LEGEND_LINE_HEIGHT = UI_KEY_HEIGHT + 2
};

/* What that person presses, on the device in their hands, for the Input bit 1 << `button`. */
KeyLabel legend_key(const App *app, int player, int button);

/* The main and spare key of one button, side by side, drawn pressed while they are. */
void legend_draw_keys(App *app, int player, int button, int x, int y);

/* A centred line for each person in the sitting, from `y` down; none for a spectator. */
void legend_draw(App *app, int y);
int legend_height(const App *app);
