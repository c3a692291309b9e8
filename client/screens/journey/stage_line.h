/* A stage's one line of advice. A button's name in braces, such as {jump}, is drawn as the key of
 * each person here. */
#pragma once

#include "client/screens/screen.h"

/* For the match screen, in a mode that has stages. */
void stage_line_draw(ScreenContext *context);
