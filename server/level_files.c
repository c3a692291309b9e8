#include "server/level_files.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/asset.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/platform/files.h"

static Level *read_file(const char *path, Error *error) {
    return level_from_json(files_read_json(path, LEVEL_FILE_MAX_BYTES, error), path, error);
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

/* Empty if the user has no home. */
static FileList list_user_files(char folder[PATH_SIZE]) {
    Error ignored;
    return files_data_path(folder, "levels", &ignored) ? files_list(folder, ".json")
                                                       : (FileList){0};
}

static bool find_user_file(const char *wanted, char path[PATH_SIZE]) {
    char folder[PATH_SIZE];
    FileList files = list_user_files(folder);
    bool found = false;
    for (int i = 0; i < files.count && !found; i++) {
        Error ignored;
        found = (text_matches(wanted, level_stem(files.names[i]).text) ||
                 text_matches(wanted, files.names[i])) &&
                files_join(path, folder, files.names[i], &ignored);
    }
    files_list_free(&files);
    return found;
}

static void explain_unknown(const char *wanted, Error *error) {
    char names[sizeof error->text] = "";
    for (int i = 0; i < level_assets.count; i++) {
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%.32s, ", built_in_name(i).text);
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

Level *level_replace_part(const Level *level, const LevelPart *part, const char *path,
                          Error *error) {
    if (level->kind->part != part) {
        error_format(error, "the level \"%s\" has no %s to replace; %s", level->name, part->name,
                     part->advice);
        return NULL;
    }
    json_t *document = files_read_json(path, LEVEL_FILE_MAX_BYTES, error);
    Level *changed = document ? level_with_part(level, json_top(document, path), error) : NULL;
    json_decref(document);
    return changed;
}

/* Takes over `level`, which may be NULL. */
static char *take_text(Level *level) {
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

char *level_check(const char *name_or_path, const Level *whole, Error *error) {
    Level *level = find_built_in(name_or_path);
    if (level) {
        return take_text(level);
    }
    char buffer[PATH_SIZE];
    const char *path = find_file(name_or_path, buffer, error);
    json_t *document = path ? files_read_json(path, LEVEL_FILE_MAX_BYTES, error) : NULL;
    bool against_whole = whole && whole->kind->part;
    const LevelPart *part = against_whole ? whole->kind->part : first_part();
    if (!json_is_array(document) || !part) {
        return take_text(level_from_json(document, path, error));
    }
    json_t *list = part->check(json_top(document, path), against_whole ? whole->data : NULL, error);
    json_decref(document);
    return list ? level_json_text(list) : NULL;
}

bool level_list_add_users(LevelList *list, Error *error) {
    char folder[PATH_SIZE];
    FileList files = list_user_files(folder);
    bool all_good = true;
    for (int i = 0; i < files.count; i++) {
        char path[PATH_SIZE];
        Error problem;
        bool good = files_join(path, folder, files.names[i], &problem) &&
                    level_list_add(list, read_file(path, &problem), &problem);
        if (!good && all_good) {
            *error = problem;
            all_good = false;
        }
    }
    files_list_free(&files);
    return all_good;
}
