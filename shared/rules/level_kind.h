/* What a family of levels provides. level.c lists the families. */
#pragma once

#include "shared/base/json.h"
#include "shared/rules/level.h"

/* The keys that every level may have, whatever its kind. */
#define LEVEL_COMMON_KEYS "format", "kind", "name"

struct LevelKind {
    const char *name; /* the value of "kind" */
    size_t data_size;

    /* Fills zeroed `data`, and refuses any key that is neither its own nor a common one. */
    bool (*read)(JsonPlace top, void *data, Error *error);

    /* Adds every one of its own keys to `object`, so that `read` gives the same data again. */
    void (*write)(const void *data, json_t *object);

    /* Reads a list of waves in place of those in `data`. NULL if this kind has none. */
    bool (*read_waves)(JsonPlace list, void *data, Error *error);
};
