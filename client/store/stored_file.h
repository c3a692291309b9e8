/* A JSON file that the game keeps for the player, and the care that each of them gets: it has a
 * format number, a damaged one is set aside, a newer one is left alone, and games take turns.
 *
 * Whoever saves edits the document that was read, so keys that it does not know survive. */
#pragma once

#include "shared/base/json.h"
#include "shared/platform/files.h"

typedef struct {
    const char *name;
    bool (*locate)(char path[PATH_SIZE], const char *name, Error *error);
    int format;                                 /* the newest that this version knows */
    bool (*check)(JsonPlace top, Error *error); /* or NULL, if any object will do */
    /* Takes what failed the check out of the document, so that the rest is still used. Or NULL. */
    void (*salvage)(JsonPlace top);
} StoredKind;

typedef struct {
    const StoredKind *kind;
    char path[PATH_SIZE];
    json_t *document; /* has passed the check; only a format, if there was nothing to use */
    File lock;
    bool writable;
} StoredFile;

/* Always opens `file`. Returns false when there is something to tell the player, as it does
 * whenever a file opened `to_write` is not `writable`. Other writers then wait until it closes. */
bool stored_file_open(StoredFile *file, const StoredKind *kind, bool to_write, Error *warning);

JsonPlace stored_file_top(const StoredFile *file);

/* Only for a file that is `writable`. */
bool stored_file_save(StoredFile *file, Error *error);

void stored_file_close(StoredFile *file);

/* A JSON string of the text as it will read back, whatever bytes it holds. */
json_t *stored_text(const char *text);
