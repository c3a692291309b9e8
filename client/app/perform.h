/* Shows and sounds the current game, which must have a view. */
#pragma once

#include "client/screens/screen.h"
#include "client/screens/widgets/hints.h"

/* Turns its new events into dust, sound and rumble. */
void perform_events(ScreenContext *context);

void perform_music(Audio *audio, const CurrentGame *current);

/* The world, and in a match the HUD. */
void perform_world(Display *display, const InputState *input, const CurrentGame *current,
                   const Hints *hints);
