/* Levels, whatever mode they are for: finding, reading and checking them. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "shared/base/error.h"

enum {
    LEVEL_FILE_MAX_BYTES = 1 << 20,
    LEVEL_TEXT_MAX_BYTES = 1 << 16, /* once normalised */
    LEVEL_NAME_SIZE = 65,
    LEVEL_LIST_CAPACITY = 64,
};

/* A family of levels, and how to read one. Several modes may share a family. */
typedef struct LevelKind LevelKind;

/* Never changes once read, so rooms and threads may share one. */
typedef struct {
    const LevelKind *kind;
    char name[LEVEL_NAME_SIZE]; /* to show, and to keep scores under */
    char *text;                 /* normalised JSON on one line: what is sent and recorded */
    size_t text_size;
    uint64_t hash; /* of `text` */
    void *data;    /* the kind's own struct, such as ArenaLevel */
} Level;

/* Reads JSON as people save it. `origin` names it in errors. NULL on failure. */
Level *level_parse(const char *bytes, size_t size, const char *origin, Error *error);

/* Opens a built-in level, a level in the user's data folder, or a file. NULL on failure. */
Level *level_open(const char *name_or_path, Error *error);

void level_free(Level *level);

/* Whether it is of a kind that has waves to replace. */
bool level_has_waves(const Level *level);

/* A new level, like `level` but for the waves, which come from a file. NULL on failure. */
Level *level_replace_waves(const Level *level, const char *path, Error *error);

/* The normalised JSON of a level, or of a file of waves. Those may name the enemies of `map`, or
 * the standard ones if it is NULL or has no waves. The caller frees it. NULL on failure. */
char *level_check(const char *name_or_path, const Level *map, Error *error);

/* The levels to choose from in a lobby. Starts zeroed, and owns its levels. */
typedef struct {
    Level *items[LEVEL_LIST_CAPACITY];
    int count;
} LevelList;

/* Adds the built-in levels, in the order in which they are played. */
bool level_list_add_built_in(LevelList *list, Error *error);

/* Adds the levels in the user's data folder. If some cannot be read it adds the rest, and
 * returns false with the first problem. */
bool level_list_add_users(LevelList *list, Error *error);

void level_list_free(LevelList *list);
