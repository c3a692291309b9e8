/* The replays that the game has recorded: replays/ in the data folder, and replays/kept/ for those
 * that the player marked to keep. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "shared/platform/files.h"

enum {
    SAVED_REPLAYS_NEWEST = 50
};

typedef struct {
    char *path;
    int64_t modified; /* seconds since 1970 */
    bool kept;
} SavedReplay;

/* Owns its items and their paths. */
typedef struct {
    SavedReplay *items; /* newest first */
    int count;
} SavedReplays;

/* Where to record, for GameConfig.replay_folder. It need not exist yet. */
bool saved_replays_folder(char path[PATH_SIZE], Error *error);

/* Always fills `saved`, which is empty if nothing has been recorded. */
bool saved_replays_list(SavedReplays *saved, Error *error);
void saved_replays_free(SavedReplays *saved);

/* Where the one with that file name is, kept or not. False if it has gone. */
bool saved_replays_find(const char *name, char path[PATH_SIZE]);

/* Moves the replay to or from kept/, and updates `item`. Never replaces another file. */
bool saved_replays_keep(SavedReplay *item, bool keep, Error *error);

/* Deletes all but the SAVED_REPLAYS_NEWEST newest of the replays that are not kept, and never one
 * that a running game is still writing, or that has a place in a top ten. So it deletes none while
 * the scores cannot be read. */
bool saved_replays_prune(Error *error);
