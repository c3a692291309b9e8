#include "client/draw/glyph_file.h"

#include <stdio.h>

#include "shared/base/numbers.h"

enum {
    RECORD_SIZE = 21,
    ADVANCE_AT = 2,
    PIXELS_AT = 3,
    JAPANESE = 0x80,
    SIDE = 12,
};

bool glyph_file_name(uint32_t code_point, GlyphFileName *name) {
    bool is_wide = (code_point >= 0x2000 && code_point < 0xa000) ||
                   (code_point >= 0xf900 && code_point < 0x10000);
    snprintf(name->text, sizeof name->text, "%02x.bin", (unsigned)(code_point >> 8 & 0xff));
    return is_wide;
}

bool glyph_file_render(const void *file, size_t size, Glyph *glyph) {
    const uint8_t *best = NULL;
    for (size_t at = 0; at + RECORD_SIZE <= size; at += RECORD_SIZE) {
        const uint8_t *record = (const uint8_t *)file + at;
        if ((uint32_t)(record[0] | record[1] << 8) == glyph->code_point &&
            (!best || (record[ADVANCE_AT] >= JAPANESE) == glyph->japanese)) {
            best = record;
        }
    }
    if (!best) {
        return false;
    }
    glyph->advance = clamp_int(best[ADVANCE_AT] % JAPANESE, 1, SIDE);
    for (int bit = 0; bit < SIDE * GLYPH_HEIGHT; bit++) {
        glyph->rows[bit / SIDE] |=
            (uint16_t)((best[PIXELS_AT + bit / 8] >> bit % 8 & 1) << bit % SIDE);
    }
    return true;
}
