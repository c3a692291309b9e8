#include "server/catalog.h"

#include <string.h>

#include "server/level_files.h"

static void offer(Catalog *catalog, const LevelList *list) {
    for (int i = 0; i < list->count; i++) {
        catalog->levels[catalog->count++] = list->items[i];
        warnings_add_all(&catalog->warnings, &list->items[i]->warnings);
    }
}

/* A level that the part does not fit is left out, which is an error only if all are. */
static bool replace_part(Catalog *catalog, const LevelPart *part, const char *path, Error *error) {
    error_format(error, "that level has no %s; leave out --%s, or choose another --level",
                 part->name, part->name);
    LevelList *replaced = &catalog->changed;
    int rotation = 0;
    for (int i = 0; i < catalog->count && replaced->count < LEVEL_LIST_CAPACITY; i++) {
        const Level *level = catalog->levels[i];
        Level *changed =
            level->kind->part == part ? level_replace_part(level, part, path, error) : NULL;
        if (changed) {
            replaced->items[replaced->count++] = changed;
            rotation += i < catalog->rotation;
        }
    }
    catalog->count = 0;
    catalog->rotation = rotation;
    offer(catalog, replaced);
    return replaced->count > 0;
}

/* A saved game's level, or the editor's, may be none of the others. */
static bool offer_if_new(Catalog *catalog, const Level *level, Error *error) {
    for (int i = 0; i < catalog->count; i++) {
        if (catalog->levels[i]->hash == level->hash) {
            return true;
        }
    }
    Level *copy = level_parse(level->text, level->text_size, level->name, error);
    if (!level_list_add(&catalog->owned, copy, error)) {
        return false;
    }
    catalog->levels[catalog->count++] = copy;
    return true;
}

static const Mode *find_first_mode(const Catalog *catalog, const ServerOptions *options) {
    for (int i = 0; i < (options->mode_fixed ? 1 : mode_count()); i++) {
        const Mode *mode = mode_at((mode_index(options->mode) + i) % mode_count());
        if (catalog_find(catalog, mode, 0, 1) >= 0) {
            return mode;
        }
    }
    return NULL;
}

static bool is_asked_for(const Level *level, const ServerOptions *options) {
    return options->first_level
               ? level->hash == options->first_level->hash
               : options->first_level_name && strcmp(level->name, options->first_level_name) == 0;
}

static int find_first_level(const Catalog *catalog, const ServerOptions *options) {
    for (int i = 0; i < catalog->count; i++) {
        const Level *level = catalog->levels[i];
        if (level->kind == catalog->first_mode->level_kind && is_asked_for(level, options)) {
            return i;
        }
    }
    return catalog_find(catalog, catalog->first_mode, 0, 1);
}

bool catalog_open(Catalog *catalog, const LevelList *built_in, const ServerOptions *options,
                  Error *error) {
    *catalog = (Catalog){0};
    if (options->level) {
        Level *level = level_open(options->level, error);
        if (!level) {
            return false;
        }
        catalog->owned = (LevelList){{level}, 1};
    } else {
        offer(catalog, built_in);
        catalog->rotation = catalog->count;
        level_list_read_users(&catalog->owned, built_in, &catalog->warnings);
    }
    offer(catalog, &catalog->owned);
    if ((options->part && !replace_part(catalog, options->part, options->part_file, error)) ||
        (options->first_level && !offer_if_new(catalog, options->first_level, error))) {
        catalog_close(catalog);
        return false;
    }
    catalog->first_mode = find_first_mode(catalog, options);
    catalog->first = catalog->first_mode ? find_first_level(catalog, options) : 0;
    return true;
}

void catalog_close(Catalog *catalog) {
    level_list_free(&catalog->owned);
    level_list_free(&catalog->changed);
    warnings_free(&catalog->warnings);
}

int catalog_find(const Catalog *catalog, const Mode *mode, int from, int direction) {
    for (int tried = 0; tried < catalog->count; tried++) {
        int index = (from + tried * direction + 2 * catalog->count) % catalog->count;
        if (catalog->levels[index]->kind == mode->level_kind) {
            return index;
        }
    }
    return -1;
}

int catalog_next(const Catalog *catalog, int played, const MatchResult *result, AfterMatch rule) {
    const Mode *mode = result->mode;
    bool lost = mode->cooperative && !result->status.won;
    if (rule == AFTER_MATCH_REPEAT || (rule == AFTER_MATCH_RETRY_IF_LOST && lost) ||
        played >= catalog->rotation) {
        return played;
    }
    int next = catalog_find(catalog, mode, played + 1, 1);
    return next < catalog->rotation ? next : catalog_find(catalog, mode, 0, 1);
}
