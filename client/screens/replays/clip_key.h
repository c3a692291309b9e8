/* The key that saves a clip, on any screen that offers one. */
#pragma once

#include "client/screens/screen.h"

void clip_key_hint(Hints *hints, const InputState *input, const char *label);
bool clip_key_is(const Command *command);

/* Begins a clip, which the app goes on with and saves whatever screen is on top by then. If it
 * cannot, it tells the player and returns false. */
bool clip_key_save(ScreenContext *context, const char *replay_path, Stretch stretch);
