#include "server/level_files.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/asset.h"
#include "shared/base/memory.h"
#include "shared/base/name.h"
#include "shared/base/numbers.h"
#include "shared/base/spelling.h"
#include "shared/platform/files.h"
#include "shared/rules/level_pictures.h"

static bool ends_with(const char *name, const char *ending) {
    size_t length = strlen(ending);
    return strlen(name) >= length && text_matches(name + strlen(name) - length, ending);
}

/* Whoever hosts a stranger's level sends its pictures to all who join, so a name must lead nowhere
 * else: not up or down, nor to another drive or stream, nor through a link. */
static bool gather_picture(void *document, PictureSlot slot, JsonPlace place, Error *error) {
    if (!level_picture_is_file(place)) {
        return true;
    }
    const char *name = json_string_value(place.value);
    int folder = (int)strlen(place.origin);
    while (folder > 0 && !strchr("/\\", place.origin[folder - 1])) {
        folder--;
    }
    char path[PATH_SIZE];
    if (strpbrk(name, "/\\:") || !ends_with(name, ".png") ||
        snprintf(path, sizeof path, "%.*s%s", folder, place.origin, name) >= PATH_SIZE ||
        files_is_link(path)) {
        return json_fail(place, error,
                         "expected the name of a .png file beside the level, not \"%.60s\"", name);
    }
    Error reason;
    size_t size = 0;
    char *bytes = files_read(path, PNG_FILE_MAX_BYTES, &size, &reason);
    bool good = bytes && level_picture_put(document, slot, bytes, size, name, &reason);
    free(bytes);
    return good || json_blame(place, error, &reason);
}

bool level_gather_pictures(json_t *document, const char *path, Error *error) {
    json_t *before = json_copy(document); /* to walk while the document changes */
    bool good = level_pictures_visit(json_top(before, path), gather_picture, document, error);
    json_decref(before);
    return good;
}

/* Takes over the document, which may be NULL. */
static Level *read_document(json_t *document, const char *path, Error *error) {
    if (document && !level_gather_pictures(document, path, error)) {
        json_decref(document);
        return NULL;
    }
    return level_from_json(document, path, error);
}

Level *level_read_file(const char *path, Error *error) {
    return read_document(files_read_json(path, LEVEL_FILE_MAX_BYTES, error), path, error);
}

/* A built-in level's file is numbered for the order of play: "2-ice.json" is known as "ice". */
static LevelStem built_in_name(int index) {
    const char *file = level_assets.files[index].name;
    return level_stem(file + strspn(file, "0123456789-"));
}

static Level *find_built_in(const char *wanted) {
    for (int i = 0; i < level_assets.count; i++) {
        Error ignored;
        Level *level = level_built_in(i, &ignored);
        if (level &&
            (text_matches(wanted, built_in_name(i).text) || text_matches(wanted, level->name))) {
            return level;
        }
        level_free(level);
    }
    return NULL;
}

/* Besides .json: what editors call JSON with comments, what Notepad makes of "cave.json", and maps
 * from other editors, whose owners should hear why they are not offered. */
static bool may_be_level(const char *name) {
    static const char *const endings[] = {".json", ".jsonc", ".json5", ".json.txt",
                                          ".tmj",  ".tmx",   ".ldtk"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        if (ends_with(name, endings[i])) {
            return true;
        }
    }
    return false;
}

/* Empty if the user has no home. */
static FileList list_user_files(char folder[PATH_SIZE]) {
    Error ignored;
    return files_data_path(folder, "levels", &ignored) ? files_list(folder, "") : (FileList){0};
}

static bool find_user_file(const char *wanted, char path[PATH_SIZE]) {
    char folder[PATH_SIZE];
    FileList files = list_user_files(folder);
    bool found = false;
    for (int i = 0; i < files.count && !found; i++) {
        Error ignored;
        found = may_be_level(files.names[i]) &&
                (text_matches(wanted, level_stem(files.names[i]).text) ||
                 text_matches(wanted, files.names[i])) &&
                files_join(path, folder, files.names[i], &ignored);
    }
    files_list_free(&files);
    return found;
}

static void hint_at_level(const char *wanted, Error *error) {
    char folder[PATH_SIZE];
    FileList files = list_user_files(folder);
    for (int i = 0; i < level_assets.count + files.count; i++) {
        const char *file = i < level_assets.count ? NULL : files.names[i - level_assets.count];
        LevelStem name = file ? level_stem(file) : built_in_name(i);
        if ((!file || may_be_level(file)) &&
            spelling_add_hint(error, wanted, (const char *[]){name.text}, 1)) {
            break;
        }
    }
    files_list_free(&files);
}

static void explain_unknown(const char *wanted, Error *error) {
    char names[sizeof error->text] = "";
    for (int i = 0; i < level_assets.count; i++) {
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%.32s, ", built_in_name(i).text);
    }
    error_format(error, "no level or file is called \"%s\"; use %sor the path of a JSON file",
                 wanted, names);
    hint_at_level(wanted, error);
}

/* The path of the file that is meant, which may be written in `buffer`. NULL if there is none. */
static const char *find_file(const char *name_or_path, char buffer[PATH_SIZE], Error *error) {
    if (strpbrk(name_or_path, "/\\") || files_exists(name_or_path)) {
        return name_or_path;
    }
    if (find_user_file(name_or_path, buffer)) {
        return buffer;
    }
    explain_unknown(name_or_path, error);
    return NULL;
}

static const Level *find_namesake(const LevelList *list, const Level *level) {
    for (int i = 0; i < list->count; i++) {
        if (list->items[i]->kind == level->kind &&
            names_look_alike(list->items[i]->name, level->name)) {
            return list->items[i];
        }
    }
    return NULL;
}

/* Numbers the level if another has its name. A mere copy is left as it is, and sets `is_copy`. */
static bool tell_apart(Level *level, const LevelList *list, const LevelList *others, bool *is_copy,
                       Error *error) {
    char name[LEVEL_NAME_SIZE];
    memcpy(name, level->name, sizeof name);
    for (int number = 2;; number++) {
        const Level *namesake = find_namesake(others, level);
        namesake = namesake ? namesake : find_namesake(list, level);
        *is_copy = namesake && namesake->hash == level->hash;
        if (!namesake || *is_copy) {
            return true;
        }
        if (!level_number(level, name, number, error)) {
            return false;
        }
    }
}

/* Reads the user's folder, up to the file at `stop`. Returns whether it came to that one. */
static bool read_users_before(const char *stop, LevelList *list, const LevelList *others,
                              Warnings *left_out) {
    char folder[PATH_SIZE];
    FileList files = list_user_files(folder);
    bool stopped = false;
    for (int i = 0; i < files.count && !stopped; i++) {
        char path[PATH_SIZE];
        Error problem;
        bool has_path = files_join(path, folder, files.names[i], &problem);
        stopped = has_path && stop && strcmp(path, stop) == 0;
        if (stopped || !may_be_level(files.names[i])) {
            continue;
        }
        Level *level = has_path ? level_read_file(path, &problem) : NULL;
        bool is_copy = false;
        bool good = level && tell_apart(level, list, others, &is_copy, &problem);
        if (good && !is_copy) {
            good = level_list_add(list, level, &problem);
        } else {
            level_free(level);
        }
        if (!good) {
            warnings_add(left_out, &problem);
        }
    }
    files_list_free(&files);
    return stopped;
}

/* A level in the user's folder goes by the name that a lobby gives it, and so keeps its scores. */
static bool name_as_in_lobby(Level *level, const char *path, Error *error) {
    char folder[PATH_SIZE];
    Error ignored;
    if (!files_data_path(folder, "levels", &ignored) ||
        strncmp(path, folder, strlen(folder)) != 0) {
        return true;
    }
    LevelList built_in = {0}, earlier = {0};
    bool is_copy = false;
    bool good = level_list_add_built_in(&built_in, error) &&
                (!read_users_before(path, &earlier, &built_in, NULL) ||
                 tell_apart(level, &earlier, &built_in, &is_copy, error));
    level_list_free(&earlier);
    level_list_free(&built_in);
    return good;
}

Level *level_open(const char *name_or_path, Error *error) {
    Level *level = find_built_in(name_or_path);
    if (level) {
        return level;
    }
    char buffer[PATH_SIZE];
    const char *path = find_file(name_or_path, buffer, error);
    level = path ? level_read_file(path, error) : NULL;
    if (level && !name_as_in_lobby(level, path, error)) {
        level_free(level);
        return NULL;
    }
    return level;
}

/* A file of a part is a bare list, or an object with only that list and notes. */
static JsonPlace find_part(JsonPlace top, const LevelPart *part) {
    const char *const keys[] = {part->name, LEVEL_NOTE_KEYS, NULL};
    Error ignored;
    JsonPlace list = json_key(top, part->name);
    return list.value && json_check_object(top, keys, &ignored) ? list : top;
}

Level *level_replace_part(const Level *level, const LevelPart *part, const char *path,
                          Error *error) {
    if (level->kind->part != part) {
        error_format(error, "the level \"%s\" has no %s to replace; %s", level->name, part->name,
                     part->advice);
        return NULL;
    }
    json_t *document = files_read_json(path, LEVEL_FILE_MAX_BYTES, error);
    Level *changed =
        document ? level_with_part(level, find_part(json_top(document, path), part), error) : NULL;
    json_decref(document);
    return changed;
}

/* Takes over `level`, which may be NULL. */
static char *take_text(Level *level, Warnings *warnings) {
    if (level) {
        warnings_add_all(warnings, &level->warnings);
    }
    char *text = level ? memory_copy_text(level->text) : NULL;
    level_free(level);
    return text;
}

/* A bare list does not say what it is a part of, so it is taken for the first that there is. */
static const LevelPart *first_part(void) {
    const LevelKind *kinds[LEVEL_KINDS_MAX];
    int count = level_kinds(kinds);
    for (int i = 0; i < count; i++) {
        if (kinds[i]->part) {
            return kinds[i]->part;
        }
    }
    return NULL;
}

char *level_check(const char *name_or_path, const Level *whole, Warnings *warnings, Error *error) {
    Level *level = find_built_in(name_or_path);
    if (level) {
        return take_text(level, warnings);
    }
    char buffer[PATH_SIZE];
    const char *path = find_file(name_or_path, buffer, error);
    json_t *document = path ? files_read_json(path, LEVEL_FILE_MAX_BYTES, error) : NULL;
    bool against_whole = whole && whole->kind->part;
    const LevelPart *part = against_whole ? whole->kind->part : first_part();
    JsonPlace place = part ? find_part(json_top(document, path), part) : (JsonPlace){0};
    if (!part || !json_is_array(place.value)) {
        return take_text(read_document(document, path, error), warnings);
    }
    place.warnings = warnings;
    json_t *list = part->check(place, against_whole ? whole->data : NULL, error);
    json_decref(document);
    return list ? level_json_text(list) : NULL;
}

void level_list_read_users(LevelList *list, const LevelList *others, Warnings *left_out) {
    read_users_before(NULL, list, others, left_out);
}

bool level_list_add_users(LevelList *list, Error *error) {
    Warnings left_out = {0};
    level_list_read_users(list, list, &left_out);
    bool any = warnings_join(&left_out, error);
    warnings_free(&left_out);
    return !any;
}
