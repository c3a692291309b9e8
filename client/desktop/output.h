/* How frames get into a window: through the graphics card, or by the scaler where there is none. */
#pragma once

#include "client/desktop/scaler.h"

typedef struct {
    SDL_Window *window;
    SDL_Rect box; /* where the last frame went */

    SDL_Renderer *renderer; /* NULL without a graphics card */
    SDL_Texture *frame;
    SDL_Texture *enlarged; /* for a box that is no whole multiple of the frame; else NULL */

    Scaler *scaler;
} Output;

/* On failure, SDL_GetError says why. Call output_close even so. */
bool output_open(Output *output, SDL_Window *window);
void output_close(Output *output);

/* In pixels, of which a HiDPI window has more than it has points. */
void output_size(const Output *output, int *width, int *height);

/* Call it when what was shown has been lost, or the size has changed. */
void output_forget(Output *output);

/* The rest of the window is black. It may wait for the display. */
void output_show(Output *output, const Canvas *frame, SDL_Rect box);
