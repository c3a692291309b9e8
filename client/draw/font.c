#include "client/draw/font.h"

#include <stdlib.h>
#include <string.h>

#include "client/draw/clear_letters.h"
#include "shared/base/memory.h"

enum {
    CACHE_SLOTS = 2048,
    CACHE_LIMIT = CACHE_SLOTS * 3 / 4, /* several screens full of different Chinese letters */
};

struct Font {
    GlyphSource source;
    Glyph cache[CACHE_SLOTS]; /* a hash table; a free slot has no advance */
    int cached, rendered;
};

Font *font_open(GlyphSource source) {
    Font *font = memory_alloc(1, sizeof *font);
    font->source = source;
    return font;
}

void font_close(Font *font) {
    free(font);
}

static Glyph render(const GlyphSource *source, uint32_t code_point) {
    Glyph glyph = {.code_point = code_point};
    if (clear_letter_render(&glyph) ||
        (source->render && source->render(source->context, &glyph))) {
        return glyph;
    }
    return (Glyph){code_point, 6, {0, 0, 0x1f, 0x11, 0x11, 0x11, 0x11, 0x11, 0x1f}};
}

static Glyph *find_slot(Font *font, uint32_t code_point) {
    uint32_t slot = code_point % CACHE_SLOTS;
    while (font->cache[slot].advance != 0 && font->cache[slot].code_point != code_point) {
        slot = (slot + 1) % CACHE_SLOTS;
    }
    return &font->cache[slot];
}

const Glyph *font_glyph(Font *font, uint32_t code_point) {
    Glyph *glyph = find_slot(font, code_point);
    if (glyph->advance != 0) {
        return glyph;
    }
    if (font->cached == CACHE_LIMIT) {
        memset(font->cache, 0, sizeof font->cache);
        font->cached = 0;
        glyph = find_slot(font, code_point);
    }
    *glyph = render(&font->source, code_point);
    font->cached++;
    font->rendered++;
    return glyph;
}

int font_render_count(const Font *font) {
    return font->rendered;
}
