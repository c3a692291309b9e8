#include "shared/rules/level.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/asset.h"
#include "shared/base/files.h"
#include "shared/base/hash.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/base/text.h"
#include "shared/modes/arena/arena_level.h"
#include "shared/modes/village/village_level.h"
#include "shared/rules/level_kind.h"

enum {
    LEVEL_FORMAT = 1
};

static const char user_folder[] = "levels";

/* The first is the default. */
static const LevelKind *const kinds[] = {&arena_level_kind, &village_level_kind};

/* "levels/moon.json" gives "moon". */
static void file_stem(char stem[PATH_SIZE], const char *path) {
    const char *slash = strrchr(path, '/');
    snprintf(stem, PATH_SIZE, "%s", slash ? slash + 1 : path);
    char *dot = strrchr(stem, '.');
    if (dot) {
        *dot = '\0';
    }
}

static bool read_common_keys(JsonPlace top, Level *level, Error *error) {
    int32_t format = LEVEL_FORMAT;
    if (!json_require(top, error) || !json_check_object(top, NULL, error) ||
        !json_get_int(json_key(top, "format"), 1, INT32_MAX, &format, error)) {
        return false;
    }
    if (format > LEVEL_FORMAT) {
        return json_fail(json_key(top, "format"), error,
                         "this level is in format %d, and this version reads up to format %d; "
                         "get a newer Caveman",
                         format, LEVEL_FORMAT);
    }
    const char *kind_names[COUNT_OF(kinds)];
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        kind_names[i] = kinds[i]->name;
    }
    int kind = 0;
    if (!json_get_choice(json_key(top, "kind"), kind_names, COUNT_OF(kinds), &kind, error) ||
        !json_get_text(json_key(top, "name"), level->name, sizeof level->name, NAME_MAX_LETTERS,
                       error)) {
        return false;
    }
    if (!json_key(top, "kind").value && json_key(top, "waves").value) {
        return json_fail(top, error, "a level with waves must say \"kind\": \"village\"");
    }
    level->kind = kinds[kind];
    if (!level->name[0]) {
        char stem[PATH_SIZE];
        file_stem(stem, top.origin);
        text_clean(level->name, sizeof level->name, stem, NAME_MAX_LETTERS);
    }
    if (!level->name[0]) {
        strcpy(level->name, "Unnamed");
    }
    return true;
}

/* Takes over `value`. */
static char *to_text(json_t *value) {
    /* Enough digits for any number in a level, and few enough that 0.1 stays 0.1. */
    size_t flags = JSON_COMPACT | JSON_REAL_PRECISION(12);
    size_t size = json_dumpb(value, NULL, 0, flags);
    char *text = memory_alloc(size + 1, 1);
    json_dumpb(value, text, size, flags);
    json_decref(value);
    return text;
}

static bool normalise(Level *level, const char *origin, Error *error) {
    json_t *object = json_pack("{si ss ss}", "format", LEVEL_FORMAT, "kind", level->kind->name,
                               "name", level->name);
    level->kind->write(level->data, object);
    level->text = to_text(object);
    level->text_size = strlen(level->text);
    level->hash = hash_bytes(HASH_START, level->text, level->text_size);
    return level->text_size <= LEVEL_TEXT_MAX_BYTES ||
           error_set(error, "%s: the level comes to %zu bytes, and may be %d at most; shorten it",
                     origin, level->text_size, LEVEL_TEXT_MAX_BYTES);
}

/* Takes over `level`, whose data has been read if `good`. */
static Level *finish(Level *level, bool good, const char *origin, Error *error) {
    if (good && normalise(level, origin, error)) {
        return level;
    }
    level_free(level);
    return NULL;
}

/* Takes over `document`, which may be NULL after a failure to read it. */
static Level *from_document(json_t *document, const char *origin, Error *error) {
    if (!document) {
        return NULL;
    }
    Level *level = memory_alloc(1, sizeof *level);
    JsonPlace top = json_top(document, origin);
    bool good = read_common_keys(top, level, error);
    if (good) {
        level->data = memory_alloc(1, level->kind->data_size);
        good = level->kind->read(top, level->data, error);
    }
    json_decref(document);
    return finish(level, good, origin, error);
}

Level *level_parse(const char *bytes, size_t size, const char *origin, Error *error) {
    if (size > LEVEL_FILE_MAX_BYTES) {
        error_format(error, "%s: a level may be 1 MB at most", origin);
        return NULL;
    }
    return from_document(json_read_bytes(bytes, size, origin, error), origin, error);
}

static Level *read_file(const char *path, Error *error) {
    return from_document(json_read_file(path, LEVEL_FILE_MAX_BYTES, error), path, error);
}

static Level *read_built_in(int index, Error *error) {
    const Asset *file = &level_assets.files[index];
    return level_parse(file->bytes, file->size, file->name, error);
}

/* A built-in level's file is numbered for the order of play: "2-ice.json" is known as "ice". */
static void built_in_name(char name[PATH_SIZE], int index) {
    const char *file = level_assets.files[index].name;
    file_stem(name, file + strspn(file, "0123456789-"));
}

static Level *find_built_in(const char *wanted) {
    for (int i = 0; i < level_assets.count; i++) {
        char name[PATH_SIZE];
        built_in_name(name, i);
        Error ignored;
        Level *level = read_built_in(i, &ignored);
        if (level && (text_matches(wanted, name) || text_matches(wanted, level->name))) {
            return level;
        }
        level_free(level);
    }
    return NULL;
}

/* Empty if the user has no home. */
static FileList list_user_files(char folder[PATH_SIZE]) {
    Error ignored;
    return files_data_path(folder, user_folder, &ignored) ? files_list(folder, ".json")
                                                          : (FileList){0};
}

static bool find_user_file(const char *wanted, char path[PATH_SIZE]) {
    char folder[PATH_SIZE];
    FileList files = list_user_files(folder);
    bool found = false;
    for (int i = 0; i < files.count && !found; i++) {
        char stem[PATH_SIZE];
        file_stem(stem, files.names[i]);
        Error ignored;
        found = (text_matches(wanted, stem) || text_matches(wanted, files.names[i])) &&
                files_join(path, folder, files.names[i], &ignored);
    }
    files_list_free(&files);
    return found;
}

static void explain_unknown(const char *wanted, Error *error) {
    char names[sizeof error->text] = "";
    for (int i = 0; i < level_assets.count; i++) {
        char name[PATH_SIZE];
        built_in_name(name, i);
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%.32s, ", name);
    }
    error_format(error, "no level or file is called \"%s\"; use %sor the path of a JSON file",
                 wanted, names);
}

/* The path of the file that is meant, which may be written in `buffer`. NULL if there is none. */
static const char *find_file(const char *name_or_path, char buffer[PATH_SIZE], Error *error) {
    if (strchr(name_or_path, '/') || files_exists(name_or_path)) {
        return name_or_path;
    }
    if (find_user_file(name_or_path, buffer)) {
        return buffer;
    }
    explain_unknown(name_or_path, error);
    return NULL;
}

Level *level_open(const char *name_or_path, Error *error) {
    Level *level = find_built_in(name_or_path);
    if (level) {
        return level;
    }
    char buffer[PATH_SIZE];
    const char *path = find_file(name_or_path, buffer, error);
    return path ? read_file(path, error) : NULL;
}

bool level_has_waves(const Level *level) {
    return level->kind->read_waves != NULL;
}

Level *level_replace_waves(const Level *level, const char *path, Error *error) {
    if (!level_has_waves(level)) {
        error_format(error, "the level \"%s\" has no waves to replace; choose a Village level",
                     level->name);
        return NULL;
    }
    json_t *document = json_read_file(path, LEVEL_FILE_MAX_BYTES, error);
    if (!document) {
        return NULL;
    }
    Level *copy = memory_alloc(1, sizeof *copy);
    copy->kind = level->kind;
    memcpy(copy->name, level->name, sizeof copy->name);
    copy->data =
        memcpy(memory_alloc(1, level->kind->data_size), level->data, level->kind->data_size);
    bool good = level->kind->read_waves(json_top(document, path), copy->data, error);
    json_decref(document);
    return finish(copy, good, path, error);
}

/* Takes over `level`, which may be NULL. */
static char *take_text(Level *level) {
    if (!level) {
        return NULL;
    }
    char *text = level->text;
    level->text = NULL;
    level_free(level);
    return text;
}

char *level_check(const char *name_or_path, const Level *map, Error *error) {
    Level *level = find_built_in(name_or_path);
    if (level) {
        return take_text(level);
    }
    char buffer[PATH_SIZE];
    const char *path = find_file(name_or_path, buffer, error);
    json_t *document = path ? json_read_file(path, LEVEL_FILE_MAX_BYTES, error) : NULL;
    if (!json_is_array(document)) {
        return take_text(from_document(document, path, error));
    }
    const VillageLevel *village = map && level_has_waves(map) ? village_level(map) : NULL;
    json_t *waves = village_check_waves(json_top(document, path), village, error);
    json_decref(document);
    return waves ? to_text(waves) : NULL;
}

void level_free(Level *level) {
    if (level) {
        free(level->text);
        free(level->data);
        free(level);
    }
}

/* Takes over `level`. NULL means that reading it failed, and `error` says why. */
static bool add(LevelList *list, Level *level, Error *error) {
    if (!level) {
        return false;
    }
    if (list->count == LEVEL_LIST_CAPACITY) {
        error_format(error, "the level \"%s\" is left out: at most %d can be offered", level->name,
                     LEVEL_LIST_CAPACITY);
        level_free(level);
        return false;
    }
    list->items[list->count++] = level;
    return true;
}

bool level_list_add_built_in(LevelList *list, Error *error) {
    for (int i = 0; i < level_assets.count; i++) {
        if (!add(list, read_built_in(i, error), error)) {
            return false;
        }
    }
    return true;
}

bool level_list_add_users(LevelList *list, Error *error) {
    char folder[PATH_SIZE];
    FileList files = list_user_files(folder);
    bool all_good = true;
    for (int i = 0; i < files.count; i++) {
        char path[PATH_SIZE];
        Error problem;
        bool good = files_join(path, folder, files.names[i], &problem) &&
                    add(list, read_file(path, &problem), &problem);
        if (!good && all_good) {
            *error = problem;
            all_good = false;
        }
    }
    files_list_free(&files);
    return all_good;
}

void level_list_free(LevelList *list) {
    for (int i = 0; i < list->count; i++) {
        level_free(list->items[i]);
    }
    list->count = 0;
}
