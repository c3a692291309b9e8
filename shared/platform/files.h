/* Where the user's files are, and reading and saving them without hanging or losing any.
 * Where a function that takes no Error fails, errno says why. */
#pragma once

#include <jansson.h>
#include <stddef.h>
#include <stdint.h>

#include "shared/base/error.h"

enum {
    PATH_SIZE = 1024,
    NO_FILE = -1,
};

/* An open file. */
typedef int File;

/* The path of `name`, such as "replays", in the game's config or data folder. Nothing is made.
 * False if the user has no home, or the path is too long. */
bool files_config_path(char path[PATH_SIZE], const char *name, Error *error);
bool files_data_path(char path[PATH_SIZE], const char *name, Error *error);

/* "folder/name". False if that is too long. */
bool files_join(char path[PATH_SIZE], const char *folder, const char *name, Error *error);

bool files_exists(const char *path);
bool files_is_link(const char *path); /* a symbolic one */

/* When it was last written, in seconds since 1970. False unless it is a plain file. */
bool files_modified(const char *path, int64_t *seconds);

bool files_rename(const char *from, const char *to);
bool files_remove(const char *path);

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

/* Opens a plain file of at most `limit` bytes for reading; NO_FILE on failure.
 * Larger files, folders, pipes and devices are refused at once. */
File files_open(const char *path, size_t limit, size_t *size, Error *error);

/* The whole of such a file, followed by a zero byte, for the caller to free. NULL on failure. */
char *files_read(const char *path, size_t limit, size_t *size, Error *error);

/* The same as json_read_bytes reads it. */
json_t *files_read_json(const char *path, size_t limit, Error *error);

/* Replaces the file in one step, so that a crash leaves the old one or the new. It makes missing
 * folders, and keeps a symbolic link and the file's permissions. */
bool files_save(const char *path, const void *bytes, size_t size, Error *error);

/* Opens the file for reading and writing, making it (private) and its folders if needed, and locks
 * it until it is closed or the process dies. It never waits: NO_FILE on failure, with errno
 * set to EWOULDBLOCK if someone else holds the lock. */
File files_open_locked(const char *path, Error *error);

/* Makes a file to write, locked in the same way. It fails with EEXIST if the name is taken. */
File files_create_locked(const char *path);
bool files_is_locked(const char *path);

/* Each write goes whole to the end, even from several programs. None waits for a full pipe. */
File files_open_to_append(const char *path);

/* Returns how many bytes were read. errno is then 0, unless a failure cut it short. */
size_t files_read_at(File file, size_t offset, void *bytes, size_t size);
bool files_write_all(File file, const void *bytes, size_t size);
bool files_close(File file);
