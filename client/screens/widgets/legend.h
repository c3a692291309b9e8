/* The keys that move the cavemen, as the players have bound them. */
#pragma once

#include "client/screens/stack.h"

enum {
    LEGEND_LINE_HEIGHT = UI_KEY_HEIGHT + 2
};

/* What the button whose Input bit is 1 << `button` is called. */
const char *legend_button_name(int button);

/* The same button on a gamepad. */
const char *legend_pad_key(int button);

/* The main and spare key of one button, side by side, drawn pressed while they are. */
void legend_draw_keys(App *app, int player, int button, int x, int y);

/* A centred line for each person in the sitting, from `y` down; none for a spectator. */
void legend_draw(App *app, int y);
int legend_height(const App *app);
