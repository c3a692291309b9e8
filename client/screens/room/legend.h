/* The keys that move the cavemen, as the players have bound them. */
#pragma once

#include "client/draw/ui.h"
#include "client/screens/room/current_game.h"

enum {
    LEGEND_LINE_HEIGHT = UI_KEY_HEIGHT + 2
};

/* What that person presses, on the device in their hands, for the Input bit 1 << `button`. */
KeyLabel legend_key(const InputState *input, const CurrentGame *current, int player, int button);

/* The main and spare key of one button, side by side, drawn pressed while they are. */
void legend_draw_keys(Display *display, const InputState *input, int player, int button, int x,
                      int y);

/* A centred line or two for each person in the game, from `y` down; none for a spectator, or for
 * buttons on a touch screen, which say what they do. Returns the height. With a NULL canvas it only
 * measures. */
int legend_draw(Canvas *canvas, const Art *art, const InputState *input, const CurrentGame *current,
                int y);
