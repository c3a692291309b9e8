#include "client/store/draft_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "client/store/added_files.h"
#include "client/store/json_layout.h"
#include "server/level_files.h"
#include "shared/base/hash.h"
#include "shared/base/memory.h"
#include "shared/platform/places.h"

enum {
    SPARE_MAX_BYTES = 2 * LEVEL_FILE_MAX_BYTES,
};

static const char SPARES[] = "drafts";

static size_t count_comment_signs(const char *bytes, size_t size) {
    size_t count = 0;
    for (size_t i = 0; i < size; i++) {
        count += bytes[i] == '/' || bytes[i] == '#' || bytes[i] == '`';
    }
    return count;
}

/* Each comment begins with such a sign, so the file then has more of them than its texts do. */
static bool has_comments(const char *bytes, size_t size, json_t *document) {
    char *text = level_json_text(json_incref(document));
    bool more = count_comment_signs(bytes, size) > count_comment_signs(text, strlen(text));
    free(text);
    return more;
}

static bool read_own_file(Draft *draft, const char *path, Error *error) {
    size_t size = 0;
    char *bytes = files_read(path, LEVEL_FILE_MAX_BYTES, &size, error);
    json_t *written = bytes ? json_read_bytes(bytes, size, path, error) : NULL;
    json_t *whole = json_deep_copy(written);
    bool good = whole && level_gather_pictures(whole, path, error);
    /* Pictures that lay beside the file are inside it now, and its author may not want that. */
    bool loses = good && (has_comments(bytes, size, written) || !json_equal(written, whole));
    good = good && draft_start(draft, json_incref(whole), path, error);
    if (good) {
        draft->saved = json_incref(whole);
        draft->file_hash = loses ? 0 : hash_bytes(HASH_START, bytes, size);
    }
    json_decref(whole);
    json_decref(written);
    free(bytes);
    return good;
}

static bool spare_path(char path[PATH_SIZE], const char *spare, Error *error) {
    char folder[PATH_SIZE];
    return files_data_path(folder, SPARES, error) && files_join(path, folder, spare, error);
}

static json_t *read_spare(const char *spare, Error *error) {
    char path[PATH_SIZE];
    return spare_path(path, spare, error) ? files_read_json(path, SPARE_MAX_BYTES, error) : NULL;
}

static const char *text_in(json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

/* If the file has changed since, the hash no longer fits it, and Save makes a copy. */
static bool resume(Draft *draft, const char *spare, json_t *kept, Error *error) {
    json_t *document = json_object_get(kept, "level");
    if (!json_is_object(document)) {
        return error_set(error, "the draft %s is damaged", spare);
    }
    if (!draft_commit(draft, 0, json_incref(document), error)) {
        return false;
    }
    snprintf(draft->spare, sizeof draft->spare, "%s", spare);
    draft->file_hash = strtoull(text_in(kept, "file_hash"), NULL, 16);
    return true;
}

static void resume_any_spare(Draft *draft) {
    FileList spares = draft_list_spares();
    bool found = false;
    for (int i = 0; i < spares.count && !found; i++) {
        Error ignored; /* a damaged one stays where it is */
        json_t *kept = read_spare(spares.names[i], &ignored);
        found = strcmp(text_in(kept, "path"), draft->path) == 0 &&
                resume(draft, spares.names[i], kept, &ignored);
        json_decref(kept);
    }
    files_list_free(&spares);
}

bool draft_open(Draft *draft, const char *path, const char *blank, Error *error) {
    char whole_path[PATH_SIZE];
    if (!places_full_path(whole_path, path, error) ||
        !(files_exists(path)
              ? read_own_file(draft, path, error)
              : draft_start(draft, json_read_bytes(blank, strlen(blank), path, error), path,
                            error))) {
        return false;
    }
    memcpy(draft->path, whole_path, PATH_SIZE);
    resume_any_spare(draft);
    return true;
}

FileList draft_list_spares(void) {
    char folder[PATH_SIZE];
    Error no_home;
    return files_data_path(folder, SPARES, &no_home) ? files_list(folder, ".json") : (FileList){0};
}

/* It needs nothing of the level's file, which may have gone or broken. */
bool draft_recover(Draft *draft, const char *spare, Error *error) {
    json_t *kept = read_spare(spare, error);
    json_t *document = json_object_get(kept, "level");
    bool good =
        kept && draft_start(draft, document ? json_incref(document) : json_null(), spare, error);
    if (good) {
        resume(draft, spare, kept, error);
        snprintf(draft->path, PATH_SIZE, "%s", text_in(kept, "path"));
        draft->saved = json_null(); /* which no version equals */
    }
    json_decref(kept);
    return good;
}

bool draft_keep_spare(const Draft *draft, Error *error) {
    if (!draft_is_changed(draft)) {
        draft_discard_spare(draft);
        return true;
    }
    char path[PATH_SIZE];
    char *text = level_json_text(json_pack("{ss* so sO}", "path", draft->path, "file_hash",
                                           json_sprintf("%" PRIx64, draft->file_hash), "level",
                                           draft_document(draft)));
    bool kept =
        spare_path(path, draft->spare, error) && files_save(path, text, strlen(text), error);
    free(text);
    return kept;
}

void draft_discard_spare(const Draft *draft) {
    char path[PATH_SIZE];
    Error no_home;
    if (spare_path(path, draft->spare, &no_home)) {
        files_remove(path);
    }
}

char *draft_text(const Draft *draft) {
    char *text = json_layout(draft_document(draft));
    if (strlen(text) <= LEVEL_FILE_MAX_BYTES) {
        return text;
    }
    free(text);
    return level_json_text(json_incref(draft_document(draft)));
}

static bool may_replace(const Draft *draft) {
    if (!files_exists(draft->path)) {
        return true;
    }
    size_t size = 0;
    Error ignored;
    char *bytes = files_read(draft->path, LEVEL_FILE_MAX_BYTES, &size, &ignored);
    bool same = bytes && hash_bytes(HASH_START, bytes, size) == draft->file_hash;
    free(bytes);
    return same;
}

/* A free name beside its file: "moon_2.json", or else "moon_3.json" and so on. */
static bool copy_path(char path[PATH_SIZE], const Draft *draft) {
    const char *dot = strrchr(draft->path, '.');
    int stem = (int)(dot && !strchr(dot, '/') ? (size_t)(dot - draft->path) : strlen(draft->path));
    for (int number = 2;; number++) {
        if (snprintf(path, PATH_SIZE, "%.*s_%d.json", stem, draft->path, number) >= PATH_SIZE) {
            return false;
        }
        if (!files_exists(path) && !files_is_link(path)) {
            return true;
        }
    }
}

SaveOutcome draft_save(Draft *draft, Error *error) {
    bool has_file = draft->path[0];
    if (json_equal(draft_document(draft), draft->saved) && files_exists(draft->path)) {
        return SAVE_DONE;
    }
    char path[PATH_SIZE];
    memcpy(path, draft->path, PATH_SIZE);
    char *text = draft_text(draft);
    size_t size = strlen(text);
    /* The levels folder also takes one whose own folder cannot be written to. */
    bool saved =
        (has_file && (may_replace(draft) || copy_path(path, draft)) &&
         files_save(path, text, size, error)) ||
        (added_level_path(path, draft->level->name, error) && files_save(path, text, size, error));
    uint64_t hash = hash_bytes(HASH_START, text, size);
    free(text);
    if (!saved) {
        return SAVE_FAILED;
    }
    bool is_copy = has_file && strcmp(path, draft->path) != 0;
    memcpy(draft->path, path, PATH_SIZE);
    draft->file_hash = hash;
    json_decref(draft->saved);
    draft->saved = json_incref(draft_document(draft));
    draft_discard_spare(draft);
    return is_copy ? SAVE_COPIED : SAVE_DONE;
}
