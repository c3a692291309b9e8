/* Finding a PNG for a level: among the user's folders, or in a page through the browser. */
#pragma once

#include "client/screens/editor/workbench.h"

/* The title and the slot must last while it is open. */
void picture_chooser_open(ScreenContext *context, Workbench *bench, const char *title,
                          PictureSlot slot);

/* Chooses a PNG that the user has handed over. False unless this screen is on top. */
bool picture_chooser_take(ScreenContext *context, const char *name, const void *png, size_t size);

/* A figure in a frame, in the middle of `area`. Takes a NULL picture. */
void picture_chooser_show(Display *display, Rect area, const Picture *picture, Pixel dye);
