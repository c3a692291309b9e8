#include "client/desktop/fonts.h"

#include <SDL_ttf.h>
#include <string.h>

#include "client/desktop/font_files.h"
#include "client/draw/glyph_file.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/platform/native/glyph_folder.h"

enum {
    OUTLINE_POINTS = 10, /* makes a scalable monospace font 6 pixels wide */
    WIDE_POINTS = 11,
};

/* For Korean, or if the glyph folder is not there. Bitmaps are sharpest, so they come first. */
static const char *const WIDE_NAMES[] = {
    "wenquanyi_9pt.pcf",
    "simsun.ttc",
    "msgothic.ttc",
    "gulim.ttc",
    "NotoSansCJK-Regular.ttc",
    "NotoSansCJK-VF.ttc",
    "NotoSansCJKsc-Regular.otf",
    "SourceHanSans-Regular.ttc",
    "wqy-microhei.ttc",
    "wqy-zenhei.ttc",
    "DroidSansFallbackFull.ttf",
    "NanumGothic.ttf",
    "msyh.ttc",
    "malgun.ttf",
    "Hiragino Sans GB.ttc",
    "AppleSDGothicNeo.ttc",
};

/* For Vietnamese and the like, or for everything if no font is built in. */
static const char *const MONOSPACE_NAMES[] = {
    "DejaVuSansMono.ttf",
    "LiberationMono-Regular.ttf",
    "NotoSansMono-Regular.ttf",
    "NotoSansMono[wght].ttf",
    "consola.ttf",
    "Monaco.ttf",
    "Menlo.ttc",
};

/* Fonts of the system, of which the first that has a letter draws it. They are large, so none is
 * looked for or opened until a letter is missing. */
typedef struct {
    const char *const *names;
    int count, points, baseline;
    char **paths; /* of those that are there, and not yet opened; NULL before the search */
    TTF_Font **faces;
} Family;

typedef struct {
    TTF_Font *main;
    Family wide, monospace;
} Faces;

/* A bitmap font has no sizes to choose from: SDL2_ttf takes the number as an index. */
static int size_for(const char *name, int points) {
    return strstr(name, ".pcf") || strstr(name, ".bdf") ? 0 : points;
}

/* NULL if the system lacks that one. */
static TTF_Font *family_face(Family *family, int index) {
    if (!family->paths) {
        family->paths = memory_alloc((size_t)family->count, sizeof *family->paths);
        family->faces = memory_alloc((size_t)family->count, sizeof(TTF_Font *));
        font_files_find(family->names, family->count, family->paths);
    }
    if (family->paths[index]) {
        family->faces[index] =
            TTF_OpenFont(family->paths[index], size_for(family->names[index], family->points));
        if (family->faces[index]) {
            TTF_SetFontHinting(family->faces[index], TTF_HINTING_MONO);
        }
        free(family->paths[index]);
        family->paths[index] = NULL;
    }
    return family->faces[index];
}

static void family_close(Family *family) {
    for (int i = 0; family->paths && i < family->count; i++) {
        free(family->paths[i]);
        TTF_CloseFont(family->faces[i]);
    }
    free(family->paths);
    free(family->faces);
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

static bool render_from_family(Family *family, Glyph *glyph) {
    for (int i = 0; i < family->count; i++) {
        if (render_from(family_face(family, i), family->baseline, glyph)) {
            return true;
        }
    }
    return false;
}

static bool render_from_glyph_folder(Glyph *glyph) {
    GlyphFileName name;
    size_t size = 0;
    char *file =
        glyph_file_name(glyph->code_point, &name) ? glyph_folder_read(name.text, &size) : NULL;
    bool found = file && glyph_file_render(file, size, glyph);
    free(file);
    return found;
}

static bool render(void *context, Glyph *glyph) {
    Faces *faces = context;
    return render_from(faces->main, GLYPH_BASELINE, glyph) || render_from_glyph_folder(glyph) ||
           render_from_family(&faces->wide, glyph) || render_from_family(&faces->monospace, glyph);
}

bool fonts_open(GlyphSource *source, const AssetList *built_in, Error *error) {
    *source = (GlyphSource){0};
    if (TTF_Init() != 0) {
        return error_set(error, "cannot start SDL2_ttf: %s", TTF_GetError());
    }
    Faces *faces = memory_alloc(1, sizeof *faces);
    /* Wide letters are 11 pixels tall, and fit only if they hang a little. */
    faces->wide = (Family){.names = WIDE_NAMES,
                           .count = COUNT_OF(WIDE_NAMES),
                           .points = WIDE_POINTS,
                           .baseline = GLYPH_BASELINE + 1};
    faces->monospace = (Family){.names = MONOSPACE_NAMES,
                                .count = COUNT_OF(MONOSPACE_NAMES),
                                .points = OUTLINE_POINTS,
                                .baseline = GLYPH_BASELINE};
    *source = (GlyphSource){faces, render};
    if (built_in->count > 0) {
        const Asset *file = &built_in->files[0];
        faces->main = TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1,
                                     size_for(file->name, OUTLINE_POINTS));
    }
    for (int i = 0; !faces->main && i < faces->monospace.count; i++) {
        faces->main = family_face(&faces->monospace, i);
        faces->monospace.faces[i] = NULL; /* so that it is closed only once */
    }
    return faces->main ||
           error_set(error, "found no font: install DejaVu Sans Mono, or build again with "
                            "-DCAVEMAN_FONT=FILE");
}

void fonts_close(GlyphSource *source) {
    Faces *faces = source->context;
    if (faces) {
        TTF_CloseFont(faces->main);
        family_close(&faces->wide);
        family_close(&faces->monospace);
        TTF_Quit();
        free(faces);
    }
    *source = (GlyphSource){0};
}
