/* Where the user's files are, and reading and saving them without hanging or losing any. */
#pragma once

#include <stddef.h>

#include "shared/base/error.h"

enum {
    PATH_SIZE = 1024
};

/* The path of `name`, such as "replays", in the game's config or data folder. Nothing is made.
 * False if the user has no home, or the path is too long. */
bool files_config_path(char path[PATH_SIZE], const char *name, Error *error);
bool files_data_path(char path[PATH_SIZE], const char *name, Error *error);

/* "folder/name". False if that is too long. */
bool files_join(char path[PATH_SIZE], const char *folder, const char *name, Error *error);

bool files_exists(const char *path);

/* Makes the folder and any missing above it. It may be there already. */
bool files_make_folders(const char *path, Error *error);

typedef struct {
    char **names; /* without the folder, in byte order */
    int count;
} FileList;

/* The names in `folder` that end in `suffix`, in any letter case, less hidden ones. A folder that
 * is missing or cannot be read is empty. */
FileList files_list(const char *folder, const char *suffix);
void files_list_free(FileList *list);

/* Opens a plain file of at most `limit` bytes for reading, and returns its descriptor, or -1.
 * Larger files, folders, pipes and devices are refused at once. */
int files_open(const char *path, size_t limit, size_t *size, Error *error);

/* The whole of such a file, followed by a zero byte, for the caller to free. NULL on failure. */
char *files_read(const char *path, size_t limit, size_t *size, Error *error);

/* Writes all the bytes to an open file. If it returns false, errno says why. */
bool files_write_all(int file, const void *bytes, size_t size);

/* Replaces the file in one step, so that a crash leaves the old one or the new. It makes missing
 * folders, and keeps a symbolic link and the file's permissions. */
bool files_save(const char *path, const void *bytes, size_t size, Error *error);

/* Opens the file for reading and writing, making it (private) and its folders if needed, and locks
 * it until the descriptor is closed or the process dies. It never waits: -1 on failure, with errno
 * set to EWOULDBLOCK if someone else holds the lock. */
int files_open_locked(const char *path, Error *error);
