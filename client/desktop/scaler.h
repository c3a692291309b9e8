/* Enlarges the frame without a graphics card, and only where it has changed. */
#pragma once

#include <SDL.h>

#include "client/draw/canvas.h"

enum {
    SCALER_TILE_WIDTH = 16,
    SCALER_TILE_HEIGHT = 8,
    SCALER_RECTS_MAX = SCREEN_WIDTH / SCALER_TILE_WIDTH * (SCREEN_HEIGHT / SCALER_TILE_HEIGHT),
};

typedef struct Scaler Scaler;

/* For a picture that fills `box`. One that lies between two whole multiples still has even pixels:
 * where an edge falls inside a pixel of the display, that pixel gets a share of both colours. */
Scaler *scaler_new(SDL_Rect box);
void scaler_free(Scaler *scaler);

/* Paints what differs from the last frame, which the surface must still hold, and returns how many
 * `changed` places that makes. The surface has 32 bits to a pixel, in the frame's order. */
int scaler_paint(Scaler *scaler, const Canvas *frame, SDL_Surface *surface,
                 SDL_Rect changed[SCALER_RECTS_MAX]);
