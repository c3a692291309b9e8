#include "client/store/added_files.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "shared/base/hash.h"
#include "shared/base/numbers.h"
#include "shared/base/text.h"

bool added_file_keep(char path[PATH_SIZE], const char *folder, const char *suffix,
                     const void *bytes, size_t size, Error *error) {
    char name[64];
    snprintf(name, sizeof name, "%s/added-%016" PRIx64 "%s", folder,
             hash_bytes(HASH_START, bytes, size), suffix);
    return files_data_path(path, name, error) && files_save(path, bytes, size, error);
}

/* Windows takes these for devices, even with a digit or a suffix after them. */
static bool is_device(const char *stem) {
    static const char *const devices[] = {"con", "prn", "aux", "nul", "com", "lpt"};
    for (int i = 0; i < COUNT_OF(devices); i++) {
        if (strncmp(stem, devices[i], 3) == 0 &&
            strlen(stem + 3) == strspn(stem + 3, "0123456789")) {
            return true;
        }
    }
    return false;
}

static LevelStem stem_of(const char *level_name) {
    char name[LEVEL_NAME_SIZE];
    snprintf(name, sizeof name, "%s", level_name);
    text_lower(name);
    LevelStem stem = {""};
    for (const char *next = name; *next; next++) {
        int word = (int)strspn(next, "abcdefghijklmnopqrstuvwxyz0123456789");
        size_t used = strlen(stem.text);
        if (word > 0) {
            snprintf(stem.text + used, sizeof stem.text - used, "%s%.*s", used ? "-" : "", word,
                     next);
            next += word - 1;
        }
    }
    return stem.text[0] && !is_device(stem.text) ? stem : (LevelStem){"level"};
}

static bool holds(const char *path, const Level *level) {
    size_t size = 0;
    char *bytes = files_read(path, level->text_size, &size, &(Error){0});
    bool same = bytes && strcmp(bytes, level->text) == 0;
    free(bytes);
    return same;
}

/* The first path for that name that is free or, if `level` is not NULL, holds it. */
static bool find_path(char path[PATH_SIZE], const char *level_name, const Level *level,
                      Error *error) {
    LevelStem stem = stem_of(level_name);
    for (int number = 1;; number++) {
        char name[sizeof stem.text + 32];
        if (number == 1) {
            snprintf(name, sizeof name, "levels/%s.json", stem.text);
        } else { /* it sorts after the first, which so keeps its name in the lobby */
            snprintf(name, sizeof name, "levels/%s_%d.json", stem.text, number);
        }
        if (!files_data_path(path, name, error)) {
            return false;
        }
        if ((!files_exists(path) && !files_is_link(path)) || (level && holds(path, level))) {
            return true;
        }
    }
}

bool added_level_path(char path[PATH_SIZE], const char *level_name, Error *error) {
    return find_path(path, level_name, NULL, error);
}

bool added_level_keep(char path[PATH_SIZE], const Level *level, Error *error) {
    return find_path(path, level->name, level, error) &&
           (files_exists(path) || files_save(path, level->text, level->text_size, error));
}

bool added_level_is_kept(const Level *level) {
    char path[PATH_SIZE];
    return find_path(path, level->name, level, &(Error){0}) && files_exists(path);
}
