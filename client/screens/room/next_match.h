/* What the lobby and the result have in common: getting ready for the next match. */
#pragma once

#include "client/screens/screen.h"

/* `ready_label` is what being ready is called on this screen. */
void next_match_hints(const InputState *input, const CurrentGame *current, Hints *hints,
                      const char *ready_label);

/* Ready, options, chat and leaving. */
void next_match_command(ScreenContext *context, const Command *command);

/* Such as "Versus - Ice Cave - first to 3". */
void next_match_describe(const CurrentGame *current, char *text, size_t size);

/* Whether a seat is ready, or what it is waiting for. `x` is the end that `align` names. */
void next_match_draw_readiness(Display *display, const CurrentGame *current, int seat, int x, int y,
                               Align align);
