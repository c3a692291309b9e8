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
    Glyph fresh;              /* the last that was rendered */
    int cached, rendered;
    bool japanese;
};

Font *font_open(GlyphSource source) {
    Font *font = memory_alloc(1, sizeof *font);
    font->source = source;
    return font;
}

void font_close(Font *font) {
    free(font);
}

static Glyph render(const Font *font, uint32_t code_point) {
    const GlyphSource *source = &font->source;
    Glyph glyph = {.code_point = code_point, .japanese = font->japanese};
    if (clear_letter_render(&glyph) ||
        (source->render && source->render(source->context, &glyph))) {
        return glyph;
    }
    return (Glyph){
        code_point, 6, {0, 0, 0x1f, 0x11, 0x11, 0x11, 0x11, 0x11, 0x1f}, .missing = true};
}

static Glyph *find_slot(Font *font, uint32_t code_point) {
    uint32_t slot = code_point % CACHE_SLOTS;
    while (font->cache[slot].advance != 0 && font->cache[slot].code_point != code_point) {
        slot = (slot + 1) % CACHE_SLOTS;
    }
    return &font->cache[slot];
}

static void forget_all(Font *font) {
    memset(font->cache, 0, sizeof font->cache);
    font->cached = 0;
}

const Glyph *font_glyph(Font *font, uint32_t code_point) {
    Glyph *glyph = find_slot(font, code_point);
    if (glyph->advance != 0) {
        return glyph;
    }
    font->fresh = render(font, code_point);
    if (!font->fresh.pending) {
        if (font->cached == CACHE_LIMIT) {
            forget_all(font);
        }
        *find_slot(font, code_point) = font->fresh;
        font->cached++;
        font->rendered++;
    }
    return &font->fresh;
}

void font_prefer_japanese(Font *font, bool japanese) {
    if (japanese != font->japanese) {
        font->japanese = japanese;
        forget_all(font);
    }
}

int font_render_count(const Font *font) {
    return font->rendered;
}
