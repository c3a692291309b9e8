/* Finding levels by the names that people give: built in, in the user's folder, or in any file. */
#pragma once

#include "shared/rules/level_kind.h"

/* Puts the PNGs that a document names into it. They must lie beside its own file, at `path`. */
bool level_gather_pictures(json_t *document, const char *path, Error *error);

/* The level in that file, with its pictures. NULL on failure. */
Level *level_read_file(const char *path, Error *error);

/* NULL on failure. */
Level *level_open(const char *name_or_path, Error *error);

/* A new level, like `level` but for that part, which comes from a file. NULL on failure. */
Level *level_replace_part(const Level *level, const LevelPart *part, const char *path,
                          Error *error);

/* The normalised JSON of a level, or of a file that holds only a part of one. That is checked
 * against `whole`, if that is not NULL and has such a part. The caller frees it. NULL on failure.
 */
char *level_check(const char *name_or_path, const Level *whole, Warnings *warnings, Error *error);

/* Adds the levels in the user's data folder, and says why each of the rest is left out. One with
 * the name of a level in `list` or `others` gets a number, so that people and scores tell them
 * apart. */
void level_list_read_users(LevelList *list, const LevelList *others, Warnings *left_out);

/* The same for a list that has all the others. False, with one line, if any is left out. */
bool level_list_add_users(LevelList *list, Error *error);
