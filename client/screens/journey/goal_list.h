/* A stage's goals with their stars, as the map and the result show them. */
#pragma once

#include "client/modes/guide.h"
#include "client/screens/display.h"

/* One star by its top left corner: bright if it is earned, and else a hollow. */
void goal_list_draw_star(Display *display, int x, int y, bool earned);

/* Of the longest, with its star. */
int goal_list_width(Font *font, const StageWords *words);

/* A line for each, from the top left corner. `met` has a bit for each. */
void goal_list_draw(Display *display, const StageWords *words, unsigned met, Spot at,
                    int line_height);
