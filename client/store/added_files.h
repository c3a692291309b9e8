/* Copies of the files that a user hands to the game. */
#pragma once

#include "shared/platform/files.h"

/* Saves it in that folder of the data folder. The name comes from the content, so nothing that the
 * file says can reach another, and adding it twice keeps one copy. */
bool added_file_keep(char path[PATH_SIZE], const char *folder, const char *suffix,
                     const void *bytes, size_t size, Error *error);
