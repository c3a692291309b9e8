/* The levels that a server offers in its lobbies. */
#pragma once

#include "server/options.h"

typedef struct {
    const Level *levels[2 * LEVEL_LIST_CAPACITY];
    int count;
    int rotation; /* the first this many are played in turn; the user's own are only chosen */
    int saved;    /* which is the saved game's, if the options have one */
    LevelList owned, changed;
    Warnings warnings; /* each file that was left out, and then each doubt about the others */
} Catalog;

/* Offers only the level in the options, or else the built-in levels and the user's own. With a part
 * in the options, it offers those of them that have one, with it replaced. False on failure.
 * A user's level that cannot be read only adds to `warnings`. */
bool catalog_open(Catalog *catalog, const LevelList *built_in, const ServerOptions *options,
                  Error *error);
void catalog_close(Catalog *catalog);

/* The first level for `mode` from index `from` on, going round in `direction` (1 or -1).
 * -1 if the mode has none. */
int catalog_find(const Catalog *catalog, const Mode *mode, int from, int direction);

/* The mode in the options or, if none was asked for, one that has a level here. Else NULL. */
const Mode *catalog_first_mode(const Catalog *catalog, const ServerOptions *options);

/* The level to propose after a match on level `played`. */
int catalog_next_in_turn(const Catalog *catalog, const Mode *mode, int played);
