/* A draft on the disk: its own file, and the spare that outlives a crash. */
#pragma once

#include "client/store/draft.h"

/* Opens the level at `path`. Where there is no file, it starts from the JSON `blank`, named after
 * the file. If changes to that file were left unsaved, they are its second version. */
bool draft_open(Draft *draft, const char *path, const char *blank, Error *error);

typedef enum {
    SAVE_FAILED,
    SAVE_DONE,
    SAVE_COPIED,
} SaveOutcome;

/* Saves it, and leaves the place in `draft->path`. One with no file goes into the levels folder.
 *
 * It replaces only the very bytes that it read or wrote, and only if nothing in them would be lost,
 * as comments would. Otherwise it saves a copy beside them, which is its file from then on. */
SaveOutcome draft_save(Draft *draft, Error *error);

/* What Save writes, for the caller to free. */
char *draft_text(const Draft *draft);

/* Makes the spare hold the present version, or removes it if nothing is unsaved. */
bool draft_keep_spare(const Draft *draft, Error *error);
void draft_discard_spare(const Draft *draft);

/* The names of the spares that there are. */
FileList draft_list_spares(void);
bool draft_recover(Draft *draft, const char *spare, Error *error);
