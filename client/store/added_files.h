/* Copies of the files that a user hands to the game. */
#pragma once

#include "shared/platform/files.h"
#include "shared/rules/level.h"

/* Saves it in that folder of the data folder. The name comes from the content, so nothing that the
 * file says can reach another, and adding it twice keeps one copy. */
bool added_file_keep(char path[PATH_SIZE], const char *folder, const char *suffix,
                     const void *bytes, size_t size, Error *error);

/* A path in the user's folder of levels at which there is nothing yet. Only the ASCII letters and
 * digits of the name go into it: "Moon base" gives moon-base.json, or else moon-base_2.json. */
bool added_level_path(char path[PATH_SIZE], const char *level_name, Error *error);

/* Saves the level at such a path, unless it has been saved at one already. */
bool added_level_keep(char path[PATH_SIZE], const Level *level, Error *error);
bool added_level_is_kept(const Level *level);
