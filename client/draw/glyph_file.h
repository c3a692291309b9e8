/* Bitmap letters, as scripts/pack_glyphs.py writes them. A file is a list of these records:
 *
 *   2 bytes   the code point, low byte first
 *   1 byte    the advance, plus 128 if this is the Japanese form
 *   18 bytes  12 rows of 12 pixels, from the lowest bit of the first byte
 */
#pragma once

#include <stddef.h>

#include "client/draw/font.h"

typedef struct {
    char text[sizeof "4e.bin"];
} GlyphFileName;

/* Which file of the folder `glyphs` would have that wide letter. False if none would. */
bool glyph_file_name(uint32_t code_point, GlyphFileName *name);

/* Fills in the blank glyph, in the form that it asks for or else the other. */
bool glyph_file_render(const void *file, size_t size, Glyph *glyph);
