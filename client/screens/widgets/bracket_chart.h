/* A knockout as a tree: the names down both edges, and their lines meeting at the trophy. */
#pragma once

#include "client/screens/display.h"
#include "shared/rules/bracket.h"

/* The two entrants in `marked` get the colours of the two seats; either may be -1 for nobody. */
void bracket_chart_draw(Display *display, const Bracket *bracket, Rect box,
                        const int marked[SEAT_COUNT]);
