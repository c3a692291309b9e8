/* Glyphs, each rendered once by the host and kept in a cache of fixed size. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    GLYPH_WIDTH = 16,
    GLYPH_HEIGHT = 12,
    GLYPH_BASELINE = 9, /* the first row below a capital letter */
};

typedef struct {
    uint32_t code_point;
    int advance;
    uint16_t rows[GLYPH_HEIGHT]; /* bit 0 is the leftmost pixel */
    bool japanese;               /* that form is wanted, where a Chinese letter has two */
    bool missing;                /* it is the empty box */
    bool pending;                /* a blank, while the host fetches it */
} Glyph;

typedef struct {
    void *context;
    /* Fills in the glyph of `glyph->code_point`, which comes blank, with an advance from 1 to
     * GLYPH_WIDTH. False if there is no such letter. NULL has none at all. */
    bool (*render)(void *context, Glyph *glyph);
} GlyphSource;

typedef struct Font Font;

Font *font_open(GlyphSource source);
void font_close(Font *font);

/* A letter that the source lacks is an empty box. The pointer holds until the next call. */
const Glyph *font_glyph(Font *font, uint32_t code_point);

void font_prefer_japanese(Font *font, bool japanese);

/* How many glyphs have been rendered so far. Only rendering one allocates. */
int font_render_count(const Font *font);
