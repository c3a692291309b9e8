#include "client/store/shelf.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/memory.h"

#define REPLAY_SUFFIX ".cavereplay"

static bool folder_for(bool kept, char path[PATH_SIZE], Error *error) {
    return files_data_path(path, kept ? "replays/kept" : "replays", error);
}

bool shelf_folder(char path[PATH_SIZE], Error *error) {
    return folder_for(false, path, error);
}

static bool add_folder(Shelf *shelf, bool kept, Error *error) {
    char folder[PATH_SIZE];
    if (!folder_for(kept, folder, error)) {
        return false;
    }
    FileList files = files_list(folder, REPLAY_SUFFIX);
    shelf->items =
        memory_resize(shelf->items, (size_t)shelf->count + (size_t)files.count, sizeof(ShelfItem));
    bool good = true;
    for (int i = 0; i < files.count; i++) {
        char path[PATH_SIZE];
        struct stat file;
        if (!files_join(path, folder, files.names[i], error)) {
            good = false;
        } else if (stat(path, &file) == 0 && S_ISREG(file.st_mode)) {
            shelf->items[shelf->count++] = (ShelfItem){memory_copy_text(path), file.st_mtime, kept};
        }
    }
    files_list_free(&files);
    return good;
}

static const char *file_name(const ShelfItem *item) {
    return strrchr(item->path, '/') + 1;
}

static int newest_first(const void *first, const void *second) {
    const ShelfItem *a = first;
    const ShelfItem *b = second;
    if (a->modified != b->modified) {
        return a->modified > b->modified ? -1 : 1;
    }
    return strcmp(file_name(b), file_name(a));
}

bool shelf_list(Shelf *shelf, Error *error) {
    *shelf = (Shelf){0};
    bool good = add_folder(shelf, false, error) && add_folder(shelf, true, error);
    if (shelf->count > 0) {
        qsort(shelf->items, (size_t)shelf->count, sizeof(ShelfItem), newest_first);
    }
    return good;
}

void shelf_free(Shelf *shelf) {
    for (int i = 0; i < shelf->count; i++) {
        free(shelf->items[i].path);
    }
    free(shelf->items);
    *shelf = (Shelf){0};
}

/* A path in `folder` that is not taken: `name`, or else `name` with a number before its suffix. */
static bool free_path(char path[PATH_SIZE], const char *folder, const char *name, Error *error) {
    int stem = (int)(strlen(name) - strlen(REPLAY_SUFFIX));
    bool good = files_join(path, folder, name, error);
    for (int number = 2; good && files_exists(path); number++) {
        char numbered[PATH_SIZE];
        snprintf(numbered, sizeof numbered, "%.*s-%d" REPLAY_SUFFIX, stem, name, number);
        good = files_join(path, folder, numbered, error);
    }
    return good;
}

bool shelf_keep(ShelfItem *item, bool keep, Error *error) {
    if (item->kept == keep) {
        return true;
    }
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    if (!folder_for(keep, folder, error) || !files_make_folders(folder, error) ||
        !free_path(path, folder, file_name(item), error)) {
        return false;
    }
    if (rename(item->path, path) != 0) {
        return error_set(error, "cannot move %s to %s: %s", file_name(item), folder,
                         strerror(errno));
    }
    free(item->path);
    item->path = memory_copy_text(path);
    item->kept = keep;
    return true;
}

/* A replay's writer holds a lock on it until the file is finished. */
static bool is_being_written(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    bool locked = flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(file);
    return locked;
}

bool shelf_prune(Error *error) {
    Shelf shelf;
    bool good = shelf_list(&shelf, error);
    int seen = 0;
    for (int i = 0; i < shelf.count; i++) {
        const ShelfItem *item = &shelf.items[i];
        if (item->kept || ++seen <= SHELF_NEWEST || is_being_written(item->path)) {
            continue;
        }
        /* Another game may be pruning too. */
        if (unlink(item->path) != 0 && errno != ENOENT) {
            good = error_set(error, "cannot delete %s: %s", item->path, strerror(errno));
        }
    }
    shelf_free(&shelf);
    return good;
}
