/* A row of pictures, one for each mode. */
#pragma once

#include "client/modes/guide.h"
#include "client/screens/display.h"

enum {
    POSTERS_HEIGHT = POSTER_HEIGHT + TEXT_LINE_HEIGHT + 8
};

void posters_draw(Display *display, Rect row, const Mode *chosen);

/* The mode whose picture is at that pixel, or NULL. */
const Mode *posters_find(Rect row, int x, int y);
