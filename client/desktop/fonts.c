#include "client/desktop/fonts.h"

#include <SDL_ttf.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"

enum {
    OUTLINE_POINTS = 10, /* makes a scalable monospace font 6 pixels wide */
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

typedef struct {
    TTF_Font *main;
    TTF_Font *chinese; /* large, so it is not opened until a letter is missing */
    bool chinese_tried;
} Faces;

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

static bool render(void *context, Glyph *glyph) {
    Faces *faces = context;
    if (render_from(faces->main, GLYPH_BASELINE, glyph)) {
        return true;
    }
    if (!faces->chinese_tried) {
        faces->chinese = open_first(CHINESE_PATHS, COUNT_OF(CHINESE_PATHS), WIDE_POINTS);
        faces->chinese_tried = true;
    }
    /* Chinese letters are 11 pixels tall, and fit only if they hang a little. */
    return render_from(faces->chinese, GLYPH_BASELINE + 1, glyph);
}

bool fonts_open(GlyphSource *source, const AssetList *built_in, Error *error) {
    *source = (GlyphSource){0};
    if (TTF_Init() != 0) {
        return error_set(error, "cannot start SDL2_ttf: %s", TTF_GetError());
    }
    Faces *faces = memory_alloc(1, sizeof *faces);
    *source = (GlyphSource){faces, render};
    if (built_in->count > 0) {
        const Asset *file = &built_in->files[0];
        faces->main = TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1,
                                     size_for(file->name, OUTLINE_POINTS));
    }
    if (!faces->main) {
        faces->main = open_first(MONOSPACE_PATHS, COUNT_OF(MONOSPACE_PATHS), OUTLINE_POINTS);
    }
    return faces->main ||
           error_set(error, "found no font: install DejaVu Sans Mono, or build again with "
                            "-DCAVEMAN_FONT=FILE");
}

void fonts_close(GlyphSource *source) {
    Faces *faces = source->context;
    if (faces) {
        TTF_CloseFont(faces->main);
        TTF_CloseFont(faces->chinese);
        TTF_Quit();
        free(faces);
    }
    *source = (GlyphSource){0};
}
