/* The ways into the editor. */
#pragma once

#include "client/screens/screen.h"

/* Offers a new level, the unsaved ones, the user's own, and copies of the game's. */
void level_picker_open(ScreenContext *context);

/* Edits the level at `path`, or a new one for the preferred mode that will be saved there. */
bool level_picker_edit_file(ScreenContext *context, const char *path, Error *error);

/* Whether that screen is on top, so that a level which the user hands over is meant for editing. */
bool level_picker_is_open(const Stack *stack);

/* Edits a level that has no file here. */
bool level_picker_edit_bytes(ScreenContext *context, const char *name, const void *bytes,
                             size_t size, Error *error);
