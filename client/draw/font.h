/* Glyphs, each rendered once by SDL2_ttf and kept in a cache of fixed size. */
#pragma once

#include <stdint.h>

#include "shared/base/asset.h"
#include "shared/base/error.h"

enum {
    GLYPH_WIDTH = 16,
    GLYPH_HEIGHT = 12,
    GLYPH_BASELINE = 9, /* the first row below a capital letter */
};

typedef struct {
    uint32_t code_point;
    int advance;
    uint16_t rows[GLYPH_HEIGHT]; /* bit 0 is the leftmost pixel */
} Glyph;

typedef struct Font Font;

/* Uses the first file of `built_in`, or a system monospace font if the list is empty. Needs no
 * window. NULL on failure. */
Font *font_open(const AssetList *built_in, Error *error);
void font_close(Font *font);

/* A letter that no font has is an empty box. The pointer holds until the next call. */
const Glyph *font_glyph(Font *font, uint32_t code_point);

/* How many glyphs have been rendered so far. Only rendering one allocates. */
int font_render_count(const Font *font);
