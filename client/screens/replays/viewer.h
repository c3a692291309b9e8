/* Watching a recorded match. */
#pragma once

#include "client/screens/screen.h"

/* False, and nothing is opened, if the file cannot be played. */
bool viewer_screen_open(ScreenContext *context, const char *path, Error *error);

/* The same, with a dialog if it fails. */
void viewer_screen_open_or_tell(ScreenContext *context, const char *path);
