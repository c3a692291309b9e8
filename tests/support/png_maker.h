/* Writes PNGs of every kind, with no code from libspng or zlib, and levels that have them. */
#pragma once

#include "shared/rules/level_pictures.h"

typedef enum {
    PNG_GREY = 0,
    PNG_RGB = 2,
    PNG_PALETTE = 3,
    PNG_GREY_ALPHA = 4,
    PNG_RGBA = 6,
} PngColor;

typedef struct {
    int width, height;
    PngColor color;
    int depth;
    bool interlaced;
    bool keyed; /* it has tRNS: one clear colour, or an alpha for each of the palette's */
    const uint32_t *pixels; /* ARGB, for PNG_RGBA of depth 8; if NULL, the picture is noise */
    const char *comment;    /* or NULL */
} PngRecipe;

/* The rows take the five filters in turn, and are not compressed. */
Png png_make(PngRecipe recipe);

/* What a decoder should find there, as ARGB. */
uint32_t png_made_pixel(const PngRecipe *recipe, int x, int y);

Png png_make_plain(int width, int height, uint32_t argb);

/* One whose header says that size, though it has a single pixel. */
Png png_make_boast(uint32_t width, uint32_t height);

/* These two take over the PNG. The second takes over the level too, and gives a new one. */
void png_put(json_t *document, PictureSlot slot, Png png);
Level *png_give(Level *level, PictureSlot slot, Png png);
