/* Places on the disk that are the user's, and not the game's. Their slashes all lean one way. */
#pragma once

#include "shared/platform/files.h"

/* The path that means the same from any working folder. The file need not exist. */
bool places_full_path(char full[PATH_SIZE], const char *path, Error *error);

/* The user's own folder, or else the working one. */
void places_home(char path[PATH_SIZE]);
