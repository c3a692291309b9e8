#include "client/web/letters.h"

#include <stdio.h>
#include <string.h>

#include "client/draw/glyph_file.h"
#include "shared/base/asset.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/platform/web/script.h"

extern const AssetList glyph_assets;

/* NULL until the file has come, so ask again. One that the server lacks comes empty. */
FROM_SCRIPT("downloads", "get") const char *script_download(const char *name, size_t *size);

/* Fills in GLYPH_HEIGHT rows, and returns the advance. */
FROM_SCRIPT("letters", "draw") int script_draw_letter(uint32_t code_point, uint16_t *rows);

enum {
    FILE_NAME_SIZE = 32,
    WIDE_ADVANCE = 12,
};

/* The wide letters of the Chinese and of the Japanese translation, once they have come. */
static Asset own_letters[2];

static bool download(const char *pattern, const char *name, Asset *file) {
    char path[FILE_NAME_SIZE];
    snprintf(path, sizeof path, pattern, name);
    file->bytes = script_download(path, &file->size);
    return file->bytes != NULL;
}

static bool render_from(const Asset *file, Glyph *glyph) {
    return glyph_file_render(file->bytes, file->size, glyph);
}

static bool render(void *context, Glyph *glyph) {
    (void)context;
    if (render_from(&glyph_assets.files[0], glyph) ||
        render_from(&own_letters[glyph->japanese], glyph)) {
        return true;
    }
    GlyphFileName name;
    Asset block = {0};
    if (glyph_file_name(glyph->code_point, &name) && !download("glyphs/%s", name.text, &block)) {
        glyph->advance = WIDE_ADVANCE;
        glyph->pending = true;
    } else if (!render_from(&block, glyph)) {
        glyph->advance = min_int(script_draw_letter(glyph->code_point, glyph->rows), GLYPH_WIDTH);
    }
    return glyph->advance > 0;
}

/* It also waits for the language's letters, so that no word shows without them. */
static void *load_catalogue(const Language *language, size_t *size) {
    Asset words = {0}, letters = {0};
    bool has_words = download("%s.catalogue", language->code, &words);
    if ((language->wide && !download("glyphs/%s.bin", language->code, &letters)) || !has_words) {
        return NULL;
    }
    if (language->wide) {
        own_letters[language_is_japanese(language)] = letters;
    }
    *size = words.size;
    return memcpy(memory_alloc(words.size, 1), words.bytes, words.size);
}

GlyphSource web_glyphs(void) {
    return (GlyphSource){.render = render};
}

LanguageHost web_languages(const char *preferred) {
    return (LanguageHost){preferred, load_catalogue};
}
