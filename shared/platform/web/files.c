/* Files in the browser's storage, which knows only whole values by name. So a folder is just the
 * start of a name, and an open file is a copy in memory that each write stores again. */
#include "shared/platform/files.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "shared/base/memory.h"
#include "shared/base/system_error.h"
#include "shared/platform/web/script.h"

/* Both are below 0 if there is no such file. */
FROM_SCRIPT("storage", "size") int stored_size(const char *path);
FROM_SCRIPT("storage", "modified") double stored_seconds(const char *path);
/* Returns how many bytes it read. */
FROM_SCRIPT("storage", "read") size_t storage_read(const char *path, void *bytes, size_t capacity);
/* Both are false if the storage is full, and then change nothing. */
FROM_SCRIPT("storage", "write")
bool storage_write(const char *path, const void *bytes, size_t size);
FROM_SCRIPT("storage", "rename") bool storage_rename(const char *from, const char *to);
FROM_SCRIPT("storage", "remove") void storage_remove(const char *path);
/* The names in a folder, in order, each followed by a zero byte. Returns the size of them all. */
FROM_SCRIPT("storage", "list")
size_t storage_list(const char *folder, char *names, size_t capacity);

enum {
    OPEN_FILES_MAX = 16
};

/* A lock holds within this tab. Tabs need none between them: each has its own tickets, and the
 * other files are read, changed and written within one turn of the script. */
typedef struct {
    char *path; /* NULL if this one is not in use */
    char *bytes;
    size_t size, capacity;
    bool locked;
} OpenFile;

static OpenFile open_files[OPEN_FILES_MAX];

static bool fail(int cause) {
    errno = cause;
    return false;
}

bool files_config_path(char path[PATH_SIZE], const char *name, Error *error) {
    return files_join(path, "caveman", name, error);
}

bool files_data_path(char path[PATH_SIZE], const char *name, Error *error) {
    return files_join(path, "caveman", name, error);
}

bool files_exists(const char *path) {
    return stored_size(path) >= 0;
}

bool files_is_link(const char *path) {
    (void)path;
    return false;
}

bool files_modified(const char *path, int64_t *seconds) {
    *seconds = (int64_t)stored_seconds(path);
    return *seconds >= 0;
}

bool files_rename(const char *from, const char *to) {
    return (files_exists(from) || fail(ENOENT)) && (storage_rename(from, to) || fail(ENOSPC));
}

bool files_remove(const char *path) {
    bool existed = files_exists(path);
    storage_remove(path);
    return existed || fail(ENOENT);
}

bool files_make_folders(const char *path, Error *error) {
    (void)path, (void)error;
    return true;
}

FileList files_list(const char *folder, const char *suffix) {
    size_t size = storage_list(folder, NULL, 0);
    char *names = memory_alloc(size + 1, 1);
    storage_list(folder, names, size);
    FileList list = {0};
    for (const char *name = names; name < names + size; name += strlen(name) + 1) {
        if (name[0] != '.' && strlen(name) >= strlen(suffix) &&
            strcasecmp(name + strlen(name) - strlen(suffix), suffix) == 0) {
            list.names = memory_resize(list.names, (size_t)list.count + 1, sizeof *list.names);
            list.names[list.count++] = memory_copy_text(name);
        }
    }
    free(names);
    return list;
}

static File load(const char *path, bool locked) {
    int size = stored_size(path);
    for (File file = 0; file < OPEN_FILES_MAX; file++) {
        OpenFile *open = &open_files[file];
        if (!open->path) {
            *open = (OpenFile){.path = memory_copy_text(path),
                               .capacity = size > 0 ? (size_t)size : 0,
                               .locked = locked};
            open->bytes = memory_alloc(open->capacity, 1);
            open->size = storage_read(path, open->bytes, open->capacity);
            return file;
        }
    }
    errno = EMFILE;
    return NO_FILE;
}

File files_open(const char *path, size_t limit, size_t *size, Error *error) {
    errno = ENOENT;
    File file = files_exists(path) ? load(path, false) : NO_FILE;
    if (file == NO_FILE) {
        system_error_format(error, errno, "cannot read %s", path);
    } else if ((*size = open_files[file].size) > limit) {
        error_format(error, "%s is too large: the limit is %zu bytes", path, limit);
        files_close(file);
        file = NO_FILE;
    }
    return file;
}

size_t files_read_at(File file, size_t offset, void *bytes, size_t size) {
    const OpenFile *open = &open_files[file];
    errno = 0;
    if (offset >= open->size) {
        return 0;
    }
    size_t count = size < open->size - offset ? size : open->size - offset;
    memcpy(bytes, open->bytes + offset, count);
    return count;
}

bool files_write_all(File file, const void *bytes, size_t size) {
    OpenFile *open = &open_files[file];
    if (open->size + size > open->capacity) {
        open->capacity = 2 * (open->size + size);
        open->bytes = memory_resize(open->bytes, open->capacity, 1);
    }
    memcpy(open->bytes + open->size, bytes, size);
    if (!storage_write(open->path, open->bytes, open->size + size)) {
        return fail(ENOSPC);
    }
    open->size += size;
    return true;
}

bool files_save(const char *path, const void *bytes, size_t size, Error *error) {
    return storage_write(path, bytes, size) ||
           error_set(error, "cannot save %s: this browser's storage is full", path);
}

File files_open_locked(const char *path, Error *error) {
    errno = EWOULDBLOCK;
    File file = files_is_locked(path) ? NO_FILE : load(path, true);
    if (file == NO_FILE) {
        system_error_format(error, errno, "cannot use %s", path);
    }
    return file;
}

File files_create_locked(const char *path) {
    errno = EEXIST;
    return files_exists(path) || files_is_locked(path) ? NO_FILE : load(path, true);
}

bool files_is_locked(const char *path) {
    for (File file = 0; file < OPEN_FILES_MAX; file++) {
        if (open_files[file].locked && strcmp(open_files[file].path, path) == 0) {
            return true;
        }
    }
    return false;
}

File files_open_to_append(const char *path) {
    return load(path, false);
}

bool files_close(File file) {
    free(open_files[file].path);
    free(open_files[file].bytes);
    open_files[file] = (OpenFile){0};
    return true;
}
