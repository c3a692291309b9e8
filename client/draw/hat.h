/* The hats that stars unlock. They are only drawn, and only on this machine, as a skin is. */
#pragma once

#include "client/draw/art.h"

/* Draws the hat of that seat, if it has one, on the frame that skin_draw draws for the same. */
void hat_draw(Canvas *canvas, const Art *art, int seat, Animation animation, int x, int y,
              PictureStyle style);
