/* The levels that a server offers in its lobbies. */
#pragma once

#include "server/options.h"
#include "shared/rules/report.h"

typedef struct {
    const Level *levels[2 * LEVEL_LIST_CAPACITY];
    int count;
    int rotation; /* the first this many are played in turn; the user's own are only chosen */
    const Mode *first_mode; /* the one in the options or, unless that is fixed, any with a level
                               here; else NULL */
    int first;              /* the level on which a room begins, in that mode */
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

/* The level to propose after a match on level `played`. */
int catalog_next(const Catalog *catalog, int played, const MatchResult *result, AfterMatch rule);
