/* The levels that a server offers in its lobbies. */
#pragma once

#include "shared/rules/mode.h"

typedef struct {
    const Level *levels[2 * LEVEL_LIST_CAPACITY];
    int count;
    int rotation; /* the first this many are played in turn; the user's own are only chosen */
    LevelList owned;
} Catalog;

/* Offers only `only_level` (a name or a file), or if that is NULL the built-in levels and the
 * user's own. False on failure. A user's level that cannot be read only sets `skipped`. */
bool catalog_open(Catalog *catalog, const LevelList *built_in, const char *only_level,
                  Error *skipped, Error *error);
void catalog_close(Catalog *catalog);

/* The first level for `mode` from index `from` on, going round in `direction` (1 or -1).
 * -1 if the mode has none. */
int catalog_find(const Catalog *catalog, const Mode *mode, int from, int direction);

/* The level to propose after a match on level `played`. */
int catalog_next_in_turn(const Catalog *catalog, const Mode *mode, int played);
