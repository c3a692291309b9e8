#include "server/catalog.h"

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

/* A saved game has its own copy of its level, which may no longer be any of the others. */
static bool offer_saved(Catalog *catalog, const Level *level, Error *error) {
    while (catalog->saved < catalog->count &&
           catalog->levels[catalog->saved]->hash != level->hash) {
        catalog->saved++;
    }
    if (catalog->saved < catalog->count) {
        return true;
    }
    Level *copy = level_parse(level->text, level->text_size, level->name, error);
    if (!level_list_add(&catalog->owned, copy, error)) {
        return false;
    }
    catalog->levels[catalog->count++] = copy;
    return true;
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
        (options->saved_level && !offer_saved(catalog, options->saved_level, error))) {
        catalog_close(catalog);
        return false;
    }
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

const Mode *catalog_first_mode(const Catalog *catalog, const ServerOptions *options) {
    for (int i = 0; i < (options->mode_fixed ? 1 : mode_count()); i++) {
        const Mode *mode = mode_at((mode_index(options->mode) + i) % mode_count());
        if (catalog_find(catalog, mode, 0, 1) >= 0) {
            return mode;
        }
    }
    return NULL;
}

int catalog_next_in_turn(const Catalog *catalog, const Mode *mode, int played) {
    if (played >= catalog->rotation) {
        return played;
    }
    int next = catalog_find(catalog, mode, played + 1, 1);
    return next < catalog->rotation ? next : catalog_find(catalog, mode, 0, 1);
}
