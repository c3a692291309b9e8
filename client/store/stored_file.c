#include "client/store/stored_file.h"

#include <errno.h>
#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/text.h"
#include "shared/platform/time.h"

enum {
    FILE_MAX_BYTES = 4 << 20,
    TEXT_MAX_BYTES = 512,
    SUFFIXED_PATH_SIZE = PATH_SIZE + 32,
    DRAFT_RANDOM_LETTERS = 6,
    LOCK_PATIENCE_US = 3 * US_PER_SECOND,
    LOCK_RETRY_US = 2 * US_PER_MS,
};

typedef enum {
    FOUND_USABLE, /* or no file at all */
    FOUND_DAMAGED,
    FOUND_SALVAGED,    /* damaged, but the document holds what was sound */
    FOUND_UNTOUCHABLE, /* it may be perfectly good, so it must not be replaced */
} Found;

static Found judge(const StoredFile *file, json_t *document, Error *problem) {
    JsonPlace top = json_top(document, file->path);
    double format = file->kind->format;
    if (!json_require(top, problem) || !json_check_object(top, NULL, problem) ||
        !json_get_number(json_key(top, "format"), 1, DBL_MAX, &format, problem)) {
        return FOUND_DAMAGED;
    }
    if (format > file->kind->format) {
        error_format(problem, "%s is from a newer Caveman (format %g), so it is left unused",
                     file->path, format);
        return FOUND_UNTOUCHABLE;
    }
    if (!file->kind->check || file->kind->check(top, problem)) {
        return FOUND_USABLE;
    }
    if (!file->kind->salvage) {
        return FOUND_DAMAGED;
    }
    file->kind->salvage(top);
    return FOUND_SALVAGED;
}

static Found read_document(StoredFile *file, Error *problem) {
    if (!files_exists(file->path)) {
        return FOUND_USABLE;
    }
    size_t size = 0;
    char *bytes = files_read(file->path, FILE_MAX_BYTES, &size, problem);
    if (!bytes) {
        return FOUND_UNTOUCHABLE;
    }
    json_t *document = json_read_bytes(bytes, size, file->path, problem);
    free(bytes);
    Found found = document ? judge(file, document, problem) : FOUND_DAMAGED;
    if (found == FOUND_USABLE || found == FOUND_SALVAGED) {
        json_decref(file->document);
        file->document = json_incref(document);
    }
    json_decref(document);
    return found;
}

/* The lock is a file of its own, because saving replaces the real one. */
static bool take_turn(StoredFile *file, Error *error) {
    char path[SUFFIXED_PATH_SIZE];
    snprintf(path, sizeof path, "%s.lock", file->path);
    int64_t deadline = platform_now_us() + LOCK_PATIENCE_US;
    Error cause;
    while ((file->lock = files_open_locked(path, &cause)) == NO_FILE) {
        if (errno != EWOULDBLOCK || platform_now_us() > deadline) {
            error_format(error, "%s was not saved", file->kind->name);
            error_add_cause(error, &cause);
            return false;
        }
        platform_sleep_us(LOCK_RETRY_US);
    }
    return true;
}

/* Counts the drafts that files_save leaves if it is killed. If this game has the turn, nobody is
 * still writing one, and they are removed. */
static int sweep_drafts(const StoredFile *file) {
    char folder[PATH_SIZE];
    char draft[SUFFIXED_PATH_SIZE];
    const char *name = strrchr(file->path, '/') + 1;
    snprintf(folder, sizeof folder, "%.*s", (int)(name - 1 - file->path), file->path);
    snprintf(draft, sizeof draft, "%s.new-", name);
    FileList files = files_list(folder, "");
    int count = 0;
    for (int i = 0; i < files.count; i++) {
        char path[PATH_SIZE];
        Error ignored;
        if (strncmp(files.names[i], draft, strlen(draft)) == 0 &&
            strlen(files.names[i]) == strlen(draft) + DRAFT_RANDOM_LETTERS) {
            count++;
            if (file->lock != NO_FILE && files_join(path, folder, files.names[i], &ignored)) {
                files_remove(path);
            }
        }
    }
    files_list_free(&files);
    return count;
}

/* The file is copied and then replaced, so that its sound part is never missing. */
static bool replace_with_salvage(StoredFile *file, const char *copy_path) {
    Error ignored;
    size_t size = 0;
    char *bytes = files_read(file->path, FILE_MAX_BYTES, &size, &ignored);
    bool replaced =
        bytes && files_save(copy_path, bytes, size, &ignored) && stored_file_save(file, &ignored);
    free(bytes);
    return replaced;
}

/* Keeps the file as NAME.bad, or as NAME.bad.2 and so on, and adds that to `warning`. */
static bool set_aside(StoredFile *file, Found found, Error *warning) {
    char path[SUFFIXED_PATH_SIZE];
    snprintf(path, sizeof path, "%s.bad", file->path);
    for (int number = 2; files_exists(path); number++) {
        snprintf(path, sizeof path, "%s.bad.%d", file->path, number);
    }
    if (found == FOUND_SALVAGED ? !replace_with_salvage(file, path)
                                : !files_rename(file->path, path)) {
        return false;
    }
    Error damage = *warning;
    error_format(warning, "a damaged file was kept as %s", strrchr(path, '/') + 1);
    error_add_cause(warning, &damage);
    return true;
}

bool stored_file_open(StoredFile *file, const StoredKind *kind, bool to_write, Error *warning) {
    *file = (StoredFile){
        .kind = kind, .document = json_pack("{si}", "format", kind->format), .lock = NO_FILE};
    if (!kind->locate(file->path, kind->name, warning)) {
        return false;
    }
    /* Saving is atomic, so a reader needs no turn, unless it finds something to clear away. */
    if (!to_write) {
        Found first_look = read_document(file, warning);
        if (first_look == FOUND_USABLE || first_look == FOUND_UNTOUCHABLE) {
            Error ignored;
            if (sweep_drafts(file) > 0 && take_turn(file, &ignored)) {
                sweep_drafts(file);
            }
            return first_look == FOUND_USABLE;
        }
    }
    bool has_turn = take_turn(file, warning);
    sweep_drafts(file);
    Found found = read_document(file, warning);
    file->writable = has_turn && found != FOUND_UNTOUCHABLE &&
                     (found == FOUND_USABLE || set_aside(file, found, warning));
    return has_turn && found == FOUND_USABLE;
}

JsonPlace stored_file_top(const StoredFile *file) {
    return json_top(file->document, file->path);
}

bool stored_file_save(StoredFile *file, Error *error) {
    json_replace_key(file->document, "format", json_integer(file->kind->format));
    char *text = json_dumps(file->document, JSON_INDENT(2));
    if (!text) {
        return error_set(error, "%s was not saved: out of memory", file->kind->name);
    }
    size_t length = strlen(text);
    text[length] = '\n'; /* in place of the terminator, which is not written */
    bool saved = files_save(file->path, text, length + 1, error);
    free(text);
    return saved;
}

void stored_file_close(StoredFile *file) {
    json_decref(file->document);
    if (file->lock != NO_FILE) {
        files_close(file->lock);
    }
}

json_t *stored_text(const char *text) {
    char clean[TEXT_MAX_BYTES];
    text_clean(clean, sizeof clean, text, TEXT_MAX_BYTES);
    return json_string(clean);
}
