/* A file that the user hands to the game. */
#pragma once

#include "client/screens/screen.h"

/* As app_open_file. */
void import_file(ScreenContext *context, const char *name, const void *bytes, size_t size);

/* The same for one on the disk. It leaves a failure for the caller to tell. */
bool import_path(ScreenContext *context, const char *path, Error *error);
