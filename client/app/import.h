/* A file that the user hands to the game. */
#pragma once

#include "client/screens/screen.h"

/* As app_open_file. */
void import_file(ScreenContext *context, const char *name, const void *bytes, size_t size);
