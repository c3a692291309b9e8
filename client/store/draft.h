/* A level that is being edited, and every version that it has had.
 *
 * A version is the JSON of the level's file, so whatever no edit touches stays as its author wrote
 * it. An edit is a changed copy, which is taken only if the game's own reader accepts it. So every
 * version can be played and saved. draft_file.h puts it on the disk. */
#pragma once

#include "shared/platform/files.h"
#include "shared/rules/level.h"

typedef struct {
    json_t **versions; /* the oldest first. None is ever changed */
    int count;
    int at;       /* the present one; those after it have been undone */
    Level *level; /* the present one, as it is played */
    int revision; /* counts up whenever `level` is replaced */

    char path[PATH_SIZE]; /* of its file, or "" while it has none */
    json_t *saved;        /* the version that is in that file, or NULL */
    uint64_t file_hash;   /* of the bytes that Save may replace, or 0 */
    char spare[32];       /* the name of the file that outlives a crash */
} Draft;

/* Takes over `document`, which may be NULL after a failure to read it. `origin` names it in errors,
 * and gives it a name if it has none. On failure there is nothing to close. */
bool draft_start(Draft *draft, json_t *document, const char *origin, Error *error);
void draft_close(Draft *draft);

static inline json_t *draft_document(const Draft *draft) {
    return draft->versions[draft->at];
}

/* A copy of that version, to change and then to commit or release. */
json_t *draft_copy(const Draft *draft, int version);

/* Takes over `edited`, and makes it the version after `base`. That is usually the present one; a
 * drag gives the one that it began on, each time, and so is undone in one step. If the reader
 * refuses it, nothing changes. */
bool draft_commit(Draft *draft, int base, json_t *edited, Error *error);

/* `step` is -1 to undo, and 1 to redo. False if there is no such version. */
bool draft_can_step(const Draft *draft, int step);
bool draft_step(Draft *draft, int step);

/* Whether closing it would lose work. */
bool draft_is_changed(const Draft *draft);
