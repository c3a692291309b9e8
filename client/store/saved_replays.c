#include "client/store/saved_replays.h"

#include <stdio.h>
#include <string.h>

#include "client/store/scores.h"
#include "shared/base/memory.h"
#include "shared/base/system_error.h"
#include "shared/replay/summary.h"

static bool folder_for(bool kept, char path[PATH_SIZE], Error *error) {
    return files_data_path(path, kept ? "replays/kept" : "replays", error);
}

bool saved_replays_folder(char path[PATH_SIZE], Error *error) {
    return folder_for(false, path, error);
}

static bool add_folder(SavedReplays *saved, bool kept, Error *error) {
    char folder[PATH_SIZE];
    if (!folder_for(kept, folder, error)) {
        return false;
    }
    FileList files = files_list(folder, REPLAY_SUFFIX);
    saved->items = memory_resize(saved->items, (size_t)saved->count + (size_t)files.count,
                                 sizeof(SavedReplay));
    bool good = true;
    for (int i = 0; i < files.count; i++) {
        char path[PATH_SIZE];
        int64_t modified = 0;
        if (!files_join(path, folder, files.names[i], error)) {
            good = false;
        } else if (files_modified(path, &modified)) {
            saved->items[saved->count++] = (SavedReplay){memory_copy_text(path), modified, kept};
        }
    }
    files_list_free(&files);
    return good;
}

static const char *file_name(const SavedReplay *item) {
    return strrchr(item->path, '/') + 1;
}

static int newest_first(const void *first, const void *second) {
    const SavedReplay *a = first;
    const SavedReplay *b = second;
    if (a->modified != b->modified) {
        return a->modified > b->modified ? -1 : 1;
    }
    return strcmp(file_name(b), file_name(a));
}

bool saved_replays_list(SavedReplays *saved, Error *error) {
    *saved = (SavedReplays){0};
    bool good = add_folder(saved, false, error) && add_folder(saved, true, error);
    if (saved->count > 0) {
        qsort(saved->items, (size_t)saved->count, sizeof(SavedReplay), newest_first);
    }
    return good;
}

void saved_replays_free(SavedReplays *saved) {
    for (int i = 0; i < saved->count; i++) {
        free(saved->items[i].path);
    }
    free(saved->items);
    *saved = (SavedReplays){0};
}

bool saved_replays_find(const char *name, char path[PATH_SIZE]) {
    for (int kept = 0; kept <= 1 && name[0] && !strpbrk(name, "/\\"); kept++) {
        char folder[PATH_SIZE];
        Error ignored;
        if (folder_for(kept, folder, &ignored) && files_join(path, folder, name, &ignored) &&
            files_exists(path)) {
            return true;
        }
    }
    return false;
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

bool saved_replays_keep(SavedReplay *item, bool keep, Error *error) {
    if (item->kept == keep) {
        return true;
    }
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    if (!folder_for(keep, folder, error) || !files_make_folders(folder, error) ||
        !free_path(path, folder, file_name(item), error)) {
        return false;
    }
    if (!files_rename(item->path, path)) {
        return system_error_set(error, errno, "cannot move %s to %s", file_name(item), folder);
    }
    free(item->path);
    item->path = memory_copy_text(path);
    item->kept = keep;
    return true;
}

bool saved_replays_prune(Error *error) {
    SavedReplays saved;
    bool good = saved_replays_list(&saved, error);
    json_t *scored = json_object();
    bool knows_scored = saved.count <= SAVED_REPLAYS_NEWEST || scores_list_replays(scored, error);
    int seen = 0;
    for (int i = 0; knows_scored && i < saved.count; i++) {
        const SavedReplay *item = &saved.items[i];
        /* A replay's writer holds a lock on it until the file is finished. */
        if (item->kept || ++seen <= SAVED_REPLAYS_NEWEST ||
            json_object_get(scored, file_name(item)) || files_is_locked(item->path)) {
            continue;
        }
        /* Another game may be pruning too. */
        if (!files_remove(item->path) && errno != ENOENT) {
            good = system_error_set(error, errno, "cannot delete %s", item->path);
        }
    }
    json_decref(scored);
    saved_replays_free(&saved);
    return good && knows_scored;
}
