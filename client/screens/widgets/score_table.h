/* A top ten on the result, and what it has in common with the Scores screen. */
#pragma once

#include "client/screens/display.h"
#include "client/store/scores.h"

/* The option whose two values each have a top ten of their own, or NULL. */
const ModeOption *score_table_option(const Mode *mode);

typedef struct {
    char text[64];
} ScoreOutcome;

/* Such as "Lost in wave 7"; "" for a score that was kept without it. */
ScoreOutcome score_outcome(const Score *score);

/* Draws as many rows as fit in `box`. The one at `place`, unless that is NO_PLACE, is among them
 * and stands out. */
void score_table_draw(Display *display, const ScoreTable *table, Rect box, int place);
