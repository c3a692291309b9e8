/* Pixel masks, and whether two of them touch. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "shared/rules/sprite_sheet.h"

enum {
    MASK_MAX_SIZE = 32
};

typedef struct {
    int32_t width, height;
    uint32_t rows[MASK_MAX_SIZE]; /* from the top; bit 0 is the leftmost pixel */
} Mask;

/* A position or a speed, in subpixels. A thing's position is its bottom centre. */
typedef struct {
    int32_t x, y;
} Vector;

/* A mask that moved in a straight line during one tick. */
typedef struct {
    const Mask *mask;
    Vector from, to;
} Sweep;

static inline bool mask_pixel(const Mask *mask, int x, int y) {
    return (mask->rows[y] >> x) & 1U;
}

/* Takes the silhouette of a sprite's first frame. */
bool mask_from_sprite(Mask *mask, const SpriteSheet *sheet, const char *name, Error *error);

/* Pixel x of the result is pixel (2x + 1) * old width / (2 * new width), and likewise for y. */
Mask mask_scaled(const Mask *mask, int32_t width, int32_t height);

/* Whether they shared a pixel at any moment of the tick, tried a pixel of relative motion at a
 * time. A mirror image of symmetric masks gives the same answer. */
bool sweeps_collide(const Sweep *a, const Sweep *b);
