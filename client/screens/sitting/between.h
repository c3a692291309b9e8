/* What the lobby and the result have in common: getting ready for the next match. */
#pragma once

#include "client/screens/stack.h"

/* `ready_label` is what being ready is called on this screen. */
void between_hints(const App *app, Hints *hints, const char *ready_label);

/* Ready, options, chat and leaving. */
void between_command(App *app, const Command *command);

/* The next match in one line, such as "Versus - Ice Cave - first to 3". */
void between_draw_choices(App *app, int y, const char *before);

/* Whether a seat is ready, or what it is waiting for. `x` is the end that `align` names. */
void between_draw_readiness(App *app, int seat, int x, int y, Align align);
