/* The replays that the game has recorded: replays/ in the data folder, and replays/kept/ for those
 * that the player marked to keep. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "shared/base/files.h"

enum {
    SHELF_NEWEST = 50
};

typedef struct {
    char *path;
    int64_t modified; /* seconds since 1970 */
    bool kept;
} ShelfItem;

/* Owns its items and their paths. */
typedef struct {
    ShelfItem *items; /* newest first */
    int count;
} Shelf;

/* Where to record, for PlayConfig.replay_folder. It need not exist yet. */
bool shelf_folder(char path[PATH_SIZE], Error *error);

/* Always fills `shelf`, which is empty if nothing has been recorded. */
bool shelf_list(Shelf *shelf, Error *error);
void shelf_free(Shelf *shelf);

/* Moves the replay to or from kept/, and updates `item`. Never replaces another file. */
bool shelf_keep(ShelfItem *item, bool keep, Error *error);

/* Deletes all but the SHELF_NEWEST newest of the replays that are not kept, and never one that a
 * running game is still writing. */
bool shelf_prune(Error *error);
