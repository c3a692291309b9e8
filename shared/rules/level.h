/* Levels, whatever mode they are for: reading and checking them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "shared/base/json.h"
#include "shared/base/png.h"
#include "shared/base/text.h"

enum {
    LEVEL_FORMAT = 2,
    LEVEL_FORMAT_PLAIN = 1, /* without pictures, so that older versions read it too */
    LEVEL_FILE_MAX_BYTES = 1 << 20,
    LEVEL_TEXT_MAX_BYTES = LEVEL_FILE_MAX_BYTES, /* once normalised */
    LEVEL_PLAIN_MAX_BYTES = 1 << 16,             /* of that, all but the pictures */
    LEVEL_NAME_SIZE = NAME_SIZE,
    LEVEL_LIST_CAPACITY = 64,
};

/* A level's own pictures, by number. */
enum {
    PICTURE_BACKDROP,
    PICTURE_GROUND,
    PICTURE_FIRST_FIGURE, /* its kind says what these are of */
    LEVEL_FIGURE_CAPACITY = 24,
    LEVEL_PICTURE_CAPACITY = PICTURE_FIRST_FIGURE + LEVEL_FIGURE_CAPACITY,
};

/* The same by name: {NULL, "backdrop"}, {NULL, "ground"}, or a figure such as {"towers", "sling"}.
 */
typedef struct {
    const char *group, *name;
} PictureSlot;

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
    json_t *notes; /* an object of the author, the description and so on, which `text` has too */
    Png pictures[LEVEL_PICTURE_CAPACITY]; /* `text` has these too */
    Warnings warnings;                    /* about the file that it was read from */
} Level;

/* Reads JSON as people save it. `origin` names it in errors. NULL on failure. */
Level *level_parse(const char *bytes, size_t size, const char *origin, Error *error);

/* The same for a document, which it takes over. That may be NULL, after a failure to read it. */
Level *level_from_json(json_t *document, const char *origin, Error *error);

/* The level in that file of level_assets. */
Level *level_built_in(int index, Error *error);

/* A new level, like `level` but for the part that its kind lets be replaced. NULL on failure. */
Level *level_with_part(const Level *level, JsonPlace list, Error *error);

/* Gives a level that is not yet shared that name with a number after it, such as "Ice 2". */
bool level_number(Level *level, const char *name, int number, Error *error);

/* NULL if the level brings none for it. */
const Png *level_picture(const Level *level, PictureSlot slot);

/* Takes NULL. */
void level_free(Level *level);

/* Takes over `value`, and gives it as a level's text is written, for the caller to free. */
char *level_json_text(json_t *value);

typedef struct {
    char text[256];
} LevelStem;

/* What a file is known by: "levels/moon.json" gives "moon". */
LevelStem level_stem(const char *path);

/* The levels to choose from in a lobby. Starts zeroed, and owns its levels. */
typedef struct {
    Level *items[LEVEL_LIST_CAPACITY];
    int count;
} LevelList;

/* Levels that belong to someone else. */
typedef struct {
    const Level *const *items;
    int count;
} LevelSpan;

/* Adds the built-in levels, in the order in which they are played. */
bool level_list_add_built_in(LevelList *list, Error *error);

/* Takes over `level`. NULL means that reading it failed, and `error` already says why. */
bool level_list_add(LevelList *list, Level *level, Error *error);

void level_list_free(LevelList *list);
