#include "shared/replay/file.h"

#include <stdatomic.h>
#include <stdio.h>

#include "shared/base/log.h"
#include "shared/base/memory.h"
#include "shared/base/system_error.h"
#include "shared/platform/time.h"

enum {
    NAME_ATTEMPTS = 10000
};

/* The queue's thread does the work. It writes `path` before it sets `made`, and `failure` before
 * `failed`. */
struct ReplayFile {
    WorkQueue *queue;
    char *folder;
    const char *mode;
    int64_t recorded_at;
    File open;
    char path[PATH_SIZE];
    Error failure;
    atomic_bool made, failed, told;
};

/* Names sort by time. They hold nothing that a player chose. */
static bool create(ReplayFile *file, Error *error) {
    struct tm local = platform_date_here(file->recorded_at);
    char date[32];
    strftime(date, sizeof date, "%Y-%m-%d_%H-%M-%S", &local);
    if (!files_make_folders(file->folder, error)) {
        return false;
    }
    for (int attempt = 1; attempt < NAME_ATTEMPTS; attempt++) {
        char name[96];
        snprintf(name, sizeof name, "%s_%03d_%s" REPLAY_SUFFIX, date, attempt, file->mode);
        if (!files_join(file->path, file->folder, name, error)) {
            return false;
        }
        /* The lock tells whoever prunes the folder to leave it. */
        file->open = files_create_locked(file->path);
        if (file->open != NO_FILE || errno != EEXIST) {
            break;
        }
    }
    return file->open != NO_FILE ||
           system_error_set(error, errno, "cannot record in %s", file->folder);
}

static void fail(ReplayFile *file) {
    system_error_format(&file->failure, errno, "cannot record to %s", file->path);
    file->failed = true;
}

static void write_bytes(void *subject, const void *bytes, size_t size) {
    ReplayFile *file = subject;
    if (file->failed || (!file->made && !create(file, &file->failure))) {
        file->failed = true;
    } else if (files_write_all(file->open, bytes, size)) {
        file->made = true;
    } else {
        fail(file);
    }
}

static void close_file(ReplayFile *file) {
    if (file->open != NO_FILE && !files_close(file->open) && !file->failed) {
        fail(file);
    }
    if (file->open != NO_FILE && !file->made) { /* with no world in it, it is of no use */
        files_remove(file->path);
    }
}

static void free_file(ReplayFile *file) {
    free(file->folder);
    free(file);
}

static void close_in_queue(void *subject, const void *bytes, size_t size) {
    (void)bytes, (void)size;
    ReplayFile *file = subject;
    close_file(file);
    if (file->failed && !file->told) {
        log_warning("%s", file->failure.text);
    }
    free_file(file);
}

ReplayFile *replay_file_new(WorkQueue *queue, const char *folder, const ReplaySummary *summary) {
    ReplayFile *file = memory_alloc(1, sizeof *file);
    file->queue = queue;
    file->folder = memory_copy_text(folder);
    file->mode = summary->mode->name;
    file->recorded_at = summary->recorded_at;
    file->open = NO_FILE;
    return file;
}

ReplayFile *replay_file_reopen(WorkQueue *queue, const char *path, size_t size, Error *error) {
    size_t found = 0;
    char *bytes = files_read(path, SIZE_MAX - 1, &found, error);
    bool cut = bytes && (found >= size || error_set(error, "%s has lost its end", path)) &&
               files_save(path, bytes, size, error);
    free(bytes);
    if (!cut) {
        return NULL;
    }
    ReplayFile *file = memory_alloc(1, sizeof *file);
    file->queue = queue;
    snprintf(file->path, sizeof file->path, "%s", path);
    file->made = true;
    file->open = files_open_to_append(path);
    if (file->open == NO_FILE) {
        fail(file);
    }
    return file;
}

/* False, once, if it has failed. */
static bool is_sound(ReplayFile *file, Error *error) {
    if (!file->failed || file->told) {
        return true;
    }
    *error = file->failure;
    file->told = true;
    return false;
}

bool replay_file_write(ReplayFile *file, const void *bytes, size_t size, Error *error) {
    return (work_queue_add(file->queue, write_bytes, file, bytes, size) ||
            error_set(error, "the disk cannot keep up, so a recording stops here")) &&
           is_sound(file, error);
}

const char *replay_file_path(const ReplayFile *file) {
    return file->made ? file->path : NULL;
}

bool replay_file_close(ReplayFile *file, Error *error) {
    if (file->queue) {
        bool sound = is_sound(file, error);
        work_queue_add(file->queue, close_in_queue, file, NULL, 0);
        return sound;
    }
    close_file(file);
    bool sound = is_sound(file, error);
    free_file(file);
    return sound;
}
