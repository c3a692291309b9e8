/* Sprites written as grids of palette letters. The game draws them; the rules collide with them.
 *
 *     # A comment.
 *     sprite spark 3x2
 *     .y. .w.
 *     yoy wyw
 *
 * Frames stand side by side with one space between them. More may follow in another block. */
#pragma once

#include <stdbool.h>

#include "shared/base/asset.h"
#include "shared/base/error.h"

enum {
    SPRITE_CLEAR = '.', /* any other cell is an ASCII letter */
    SPRITE_NAME_SIZE = 32,
    SPRITE_MAX_SIDE = 256,
    SPRITE_MAX_FRAMES = 16,
    SPRITE_SHEET_CAPACITY = 320,
};

typedef struct {
    const char *letters; /* the top left cell, inside the text that was read */
    int stride;          /* from one row to the next */
} SpriteFrame;

typedef struct {
    char name[SPRITE_NAME_SIZE];
    int width, height;
    int frame_count; /* at least 1 */
    SpriteFrame frames[SPRITE_MAX_FRAMES];
} Sprite;

/* Starts zeroed. It owns nothing, and points into the files that were added to it. */
typedef struct {
    Sprite sprites[SPRITE_SHEET_CAPACITY];
    int count;
} SpriteSheet;

/* Adds the sprites of a file. On failure it adds none, and names the file and the line. */
bool sprite_sheet_add(SpriteSheet *sheet, const Asset *file, Error *error);

/* Adds each file in turn, stopping at the first that fails. */
bool sprite_sheet_add_all(SpriteSheet *sheet, const AssetList *files, Error *error);

/* NULL if there is no such sprite. */
const Sprite *sprite_sheet_find(const SpriteSheet *sheet, const char *name);

/* The frame and the cell must exist. */
static inline char sprite_letter(const Sprite *sprite, int frame, int x, int y) {
    return sprite->frames[frame].letters[y * sprite->frames[frame].stride + x];
}

static inline bool sprite_is_solid(const Sprite *sprite, int frame, int x, int y) {
    return sprite_letter(sprite, frame, x, y) != SPRITE_CLEAR;
}
