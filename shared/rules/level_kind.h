/* What a family of levels provides. A mode names the one that it plays. */
#pragma once

#include "shared/base/json.h"
#include "shared/rules/level.h"

/* Text for people and their editors, which is kept and means nothing to the game. */
#define LEVEL_NOTE_KEYS "$schema", "author", "description"

/* The keys that every level may have, whatever its kind. */
#define LEVEL_COMMON_KEYS "format", "kind", "name", "pictures", LEVEL_NOTE_KEYS

enum {
    LEVEL_KINDS_MAX = 16
};

/* A list in a level that may also come in a file of its own, to be played in place of the level's.
 */
typedef struct {
    const char *name;   /* its key, and the command-line option that takes the file */
    const char *usage;  /* that option's help */
    const char *advice; /* for someone who gave it with a level of another kind */

    bool (*read)(JsonPlace list, void *data, Error *error);

    /* The list in its normal form, for the caller to release; NULL on failure. `data` is a level to
     * check it against, or NULL. */
    json_t *(*check)(JsonPlace list, const void *data, Error *error);
} LevelPart;

struct LevelKind {
    const char *name; /* the value of "kind" */
    size_t data_size;

    /* Fills zeroed `data`, and refuses any key that is neither its own nor a common one. */
    bool (*read)(JsonPlace top, void *data, Error *error);

    /* Adds every one of its own keys to `object`, so that `read` gives the same data again. */
    void (*write)(const void *data, json_t *object);

    /* Names the things in it that may be given pictures, each group together. May be NULL. */
    void (*list_figures)(const void *data, PictureSlot figures[LEVEL_FIGURE_CAPACITY]);

    const LevelPart *part; /* or NULL */
};

/* Lists the kinds that the modes play, the default first, and returns how many. */
int level_kinds(const LevelKind *kinds[LEVEL_KINDS_MAX]);
