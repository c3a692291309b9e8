/* The country that the Journey crosses, and where each stage lies in it. */
#pragma once

#include "client/draw/art.h"

/* The middle of a stage's stone. The path winds up the screen; place 0 is Today's rain. */
Spot map_place(int stage);

const char *map_land_name(int stage);

/* It is slow, so it is for painting once. */
void map_paint(Canvas *canvas, const Art *art);
