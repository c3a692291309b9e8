/* What the systems with real folders share in keeping the promises of files.h. */
#pragma once

#include "shared/platform/files.h"

/* Each system's folder defines these. */

/* How much of the path, such as "/" or "C:/", names no folder that could be made. */
size_t files_root_length(const char *path);
bool files_is_separator(char letter);

/* Makes one folder, unless it is there. errno says why not. */
bool files_make_folder(const char *path);

/* Adds every name in the folder to the list, in any order. */
void files_list_all(const char *folder, FileList *list);

/* Waits until the file takes some of the bytes, and returns how many. 0 if it never will. */
size_t files_write_some(File file, const void *bytes, size_t size);

/* And it may use these. */

/* Says why it could not be locked, and closes it. Leaves errno as it was, and returns NO_FILE. */
File files_refuse_lock(File file, const char *path, Error *error);

bool files_make_folders_above(const char *path, Error *error);
void files_list_add(FileList *list, const char *name);

/* Sets `*size`, unless what was found is over the limit. */
bool files_accept_size(const char *path, uint64_t found, size_t limit, size_t *size, Error *error);
