/* A top ten, as the Scores screen and the result both show it. */
#pragma once

#include "client/screens/display.h"
#include "client/store/scores.h"

/* The option whose two values each have a top ten of their own, or NULL. */
const ModeOption *score_table_option(const Mode *mode);

/* Draws as many rows as fit in `box`. The one at `place`, unless that is NO_PLACE, is among them
 * and stands out. */
void score_table_draw(Display *display, const ScoreTable *table, Rect box, int place);
