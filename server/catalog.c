#include "server/catalog.h"

static void offer(Catalog *catalog, const LevelList *list) {
    for (int i = 0; i < list->count; i++) {
        catalog->levels[catalog->count++] = list->items[i];
    }
}

bool catalog_open(Catalog *catalog, const LevelList *built_in, const char *only_level,
                  Error *skipped, Error *error) {
    *catalog = (Catalog){0};
    if (only_level) {
        Level *level = level_open(only_level, error);
        if (!level) {
            return false;
        }
        catalog->owned = (LevelList){{level}, 1};
    } else {
        offer(catalog, built_in);
        catalog->rotation = catalog->count;
        level_list_add_users(&catalog->owned, skipped);
    }
    offer(catalog, &catalog->owned);
    return true;
}

void catalog_close(Catalog *catalog) {
    level_list_free(&catalog->owned);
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

int catalog_next_in_turn(const Catalog *catalog, const Mode *mode, int played) {
    if (played >= catalog->rotation) {
        return played;
    }
    int next = catalog_find(catalog, mode, played + 1, 1);
    return next < catalog->rotation ? next : catalog_find(catalog, mode, 0, 1);
}
