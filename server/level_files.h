/* Finding levels by the names that people give: built in, in the user's folder, or in any file. */
#pragma once

#include "shared/rules/level_kind.h"

/* NULL on failure. */
Level *level_open(const char *name_or_path, Error *error);

/* A new level, like `level` but for that part, which comes from a file. NULL on failure. */
Level *level_replace_part(const Level *level, const LevelPart *part, const char *path,
                          Error *error);

/* The normalised JSON of a level, or of a file that holds only a part of one. That is checked
 * against `whole`, if that is not NULL and has such a part. The caller frees it. NULL on failure.
 */
char *level_check(const char *name_or_path, const Level *whole, Error *error);

/* Adds the levels in the user's data folder. If some cannot be read it adds the rest, and
 * returns false with the first problem. */
bool level_list_add_users(LevelList *list, Error *error);
