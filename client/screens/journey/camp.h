/* The Journey's menu: who plays, their hats, and moving the progress elsewhere. */
#pragma once

#include "client/screens/screen.h"

void camp_screen_open(ScreenContext *context);

/* Takes a file that was exported. False if it is refused. */
bool camp_import(ScreenContext *context, const char *name, const char *bytes, size_t size,
                 Error *error);
