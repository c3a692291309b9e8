/* Why a sitting stands still: a lost link, a missing player, a pause, or the count to resume. */
#pragma once

#include "client/screens/stack.h"

/* Draws the one that applies, if any, and says whether it did. */
bool notices_draw(App *app);
