#include "client/draw/font.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/numbers.h"

enum {
    CACHE_SLOTS = 2048,
    CACHE_LIMIT = CACHE_SLOTS * 3 / 4, /* several screens full of different Chinese letters */
    OUTLINE_POINTS = 10,               /* makes a scalable monospace font 6 pixels wide */
    WIDE_POINTS = 11,
};

static const char *const MONOSPACE_PATHS[] = {
    "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf",
    "/usr/share/fonts/dejavu-sans-mono-fonts/DejaVuSansMono.ttf",
    "/usr/share/fonts/TTF/DejaVuSansMono.ttf",
    "/usr/share/fonts/truetype/liberation/LiberationMono-Regular.ttf",
    "/usr/share/fonts/liberation-mono/LiberationMono-Regular.ttf",
    "/usr/share/fonts/liberation/LiberationMono-Regular.ttf",
    "/usr/share/fonts/truetype/noto/NotoSansMono-Regular.ttf",
    "/System/Library/Fonts/Monaco.ttf",
    "/System/Library/Fonts/Menlo.ttc",
};

static const char *const CHINESE_PATHS[] = {
    "/usr/share/fonts/X11/misc/wenquanyi_9pt.pcf",
    "/usr/share/fonts/wqy-bitmap/wenquanyi_9pt.pcf",
    "/usr/share/fonts/misc/wenquanyi_9pt.pcf",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/System/Library/Fonts/Hiragino Sans GB.ttc",
};

struct Font {
    TTF_Font *main;
    TTF_Font *chinese; /* large, so it is not opened until a letter is missing */
    bool chinese_tried;
    Glyph cache[CACHE_SLOTS]; /* a hash table; a free slot has no advance */
    int cached, rendered;
};

/* A bitmap font has no sizes to choose from: SDL2_ttf takes the number as an index. */
static int size_for(const char *name, int points) {
    return strstr(name, ".pcf") || strstr(name, ".bdf") ? 0 : points;
}

static TTF_Font *open_first(const char *const *paths, int count, int points) {
    TTF_Font *face = NULL;
    for (int i = 0; i < count && !face; i++) {
        face = TTF_OpenFont(paths[i], size_for(paths[i], points));
    }
    if (face) {
        TTF_SetFontHinting(face, TTF_HINTING_MONO);
    }
    return face;
}

Font *font_open(const AssetList *built_in, Error *error) {
    Font *font = calloc(1, sizeof *font);
    if (!font || TTF_Init() != 0) {
        error_format(error, "cannot start SDL2_ttf: %s", font ? TTF_GetError() : "out of memory");
        free(font);
        return NULL;
    }
    if (built_in->count > 0) {
        const Asset *file = &built_in->files[0];
        font->main = TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1,
                                    size_for(file->name, OUTLINE_POINTS));
    }
    if (!font->main) {
        font->main = open_first(MONOSPACE_PATHS, COUNT_OF(MONOSPACE_PATHS), OUTLINE_POINTS);
    }
    if (!font->main) {
        error_format(error, "found no font: install DejaVu Sans Mono, or build again with "
                            "-DCAVEMAN_FONT=FILE");
        font_close(font);
        return NULL;
    }
    return font;
}

void font_close(Font *font) {
    if (font) {
        TTF_CloseFont(font->main);
        TTF_CloseFont(font->chinese);
        TTF_Quit();
        free(font);
    }
}

static bool render_from(TTF_Font *face, int baseline, Glyph *glyph) {
    if (!face || !TTF_GlyphIsProvided32(face, glyph->code_point)) {
        return false;
    }
    SDL_Surface *surface =
        TTF_RenderGlyph32_Solid(face, glyph->code_point, (SDL_Color){255, 255, 255, 255});
    if (!surface) {
        return false;
    }
    int advance = surface->w;
    TTF_GlyphMetrics32(face, glyph->code_point, NULL, NULL, NULL, NULL, &advance);
    glyph->advance = clamp_int(advance > 0 ? advance : surface->w, 1, GLYPH_WIDTH);
    int skipped = TTF_FontAscent(face) - baseline;
    for (int y = max_int(0, -skipped); y < min_int(GLYPH_HEIGHT, surface->h - skipped); y++) {
        const uint8_t *row = &((const uint8_t *)surface->pixels)[(y + skipped) * surface->pitch];
        for (int x = 0; x < min_int(surface->w, glyph->advance); x++) {
            glyph->rows[y] |= (uint16_t)((row[x] != 0) << x);
        }
    }
    SDL_FreeSurface(surface);
    return true;
}

static Glyph render(Font *font, uint32_t code_point) {
    Glyph glyph = {.code_point = code_point};
    if (render_from(font->main, GLYPH_BASELINE, &glyph)) {
        return glyph;
    }
    if (!font->chinese_tried) {
        font->chinese = open_first(CHINESE_PATHS, COUNT_OF(CHINESE_PATHS), WIDE_POINTS);
        font->chinese_tried = true;
    }
    /* Chinese letters are 11 pixels tall, and fit only if they hang a little. */
    if (render_from(font->chinese, GLYPH_BASELINE + 1, &glyph)) {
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
    *glyph = render(font, code_point);
    font->cached++;
    font->rendered++;
    return glyph;
}

int font_render_count(const Font *font) {
    return font->rendered;
}
