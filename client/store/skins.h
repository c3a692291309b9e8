/* The player's own sprite sheets: the PNG and BMP files in skins/ in the data folder. */
#pragma once

#include <stdbool.h>

#include "client/store/settings.h"
#include "shared/platform/files.h"

/* Where the skin called `name`, as in Settings.skins, would be. */
bool skins_path(const char *name, char path[PATH_SIZE], Error *error);

/* Replaces `name` with the next (`step` 1) or previous (-1) choice: "", which is the built-in look,
 * and then the files in order of name, round and round. */
void skins_cycle(char name[SKIN_NAME_SIZE], int step);
