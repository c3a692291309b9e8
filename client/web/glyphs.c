/* The font is an X11 PCF file that the build compiles in, so it is trusted. */
#include "client/web/glyphs.h"

#include <stddef.h>

#include "client/draw/clear_letters.h"
#include "client/web/exports.h"
#include "shared/base/asset.h"
#include "shared/base/numbers.h"

extern const AssetList pcf_assets;

/* Fills in GLYPH_HEIGHT rows, and returns the advance. */
FROM_SCRIPT("letters", "draw") int script_draw_letter(uint32_t code_point, uint16_t *rows);

enum {
    PCF_METRICS = 1 << 2,
    PCF_BITMAPS = 1 << 3,
    PCF_ENCODINGS = 1 << 5,
    PCF_HIGH_BYTE_FIRST = 1 << 2,
    PCF_HIGH_BIT_FIRST = 1 << 3,
    PCF_METRIC_BIAS = 128,
    PCF_NO_GLYPH = 0xffff,
};

typedef struct {
    const uint8_t *bytes; /* after the format */
    int format;
} Table;

static int number_at(Table table, int offset, int size) {
    uint32_t value = 0;
    for (int i = 0; i < size; i++) {
        int place = (table.format & PCF_HIGH_BYTE_FIRST) ? i : size - 1 - i;
        value = value << 8 | table.bytes[offset + place];
    }
    return (int)value;
}

static Table find_table(int type) {
    Table file = {(const uint8_t *)pcf_assets.files[0].bytes, 0};
    int entry = 8;
    while (number_at(file, entry, 4) != type) {
        entry += 16;
    }
    return (Table){file.bytes + number_at(file, entry + 12, 4) + 4, number_at(file, entry + 4, 4)};
}

static int find_glyph(uint32_t code_point) {
    Table table = find_table(PCF_ENCODINGS);
    int column = (int)(code_point & 0xff) - number_at(table, 0, 2);
    int columns = number_at(table, 2, 2) - number_at(table, 0, 2) + 1;
    int row = (int)(code_point >> 8) - number_at(table, 4, 2);
    int rows = number_at(table, 6, 2) - number_at(table, 4, 2) + 1;
    if (column < 0 || column >= columns || row < 0 || row >= rows) {
        return PCF_NO_GLYPH;
    }
    return number_at(table, 10 + 2 * (row * columns + column), 2);
}

static void copy_glyph(int index, Glyph *glyph) {
    const uint8_t *metrics = find_table(PCF_METRICS).bytes + 2 + 5 * index;
    int left = metrics[0] - PCF_METRIC_BIAS, width = metrics[1] - metrics[0];
    int top = GLYPH_BASELINE - (metrics[3] - PCF_METRIC_BIAS);
    int bottom = GLYPH_BASELINE + (metrics[4] - PCF_METRIC_BIAS);
    glyph->advance = clamp_int(metrics[2] - PCF_METRIC_BIAS, 1, GLYPH_WIDTH);

    Table bitmaps = find_table(PCF_BITMAPS);
    int padding = 1 << (bitmaps.format & 3);
    int pitch = (width + 8 * padding - 1) / (8 * padding) * padding;
    const uint8_t *bits =
        bitmaps.bytes + 4 * number_at(bitmaps, 0, 4) + 20 + number_at(bitmaps, 4 + 4 * index, 4);
    for (int y = max_int(top, 0); y < min_int(bottom, GLYPH_HEIGHT); y++) {
        for (int x = max_int(-left, 0); x < min_int(width, glyph->advance - left); x++) {
            int bit = (bitmaps.format & PCF_HIGH_BIT_FIRST) ? 7 - x % 8 : x % 8;
            glyph->rows[y] |=
                (uint16_t)((bits[(y - top) * pitch + x / 8] >> bit & 1) << (left + x));
        }
    }
}

static bool render(void *context, Glyph *glyph) {
    (void)context;
    int index = find_glyph(glyph->code_point);
    if (index != PCF_NO_GLYPH) {
        copy_glyph(index, glyph);
    } else {
        glyph->advance = min_int(script_draw_letter(glyph->code_point, glyph->rows), GLYPH_WIDTH);
    }
    return glyph->advance > 0;
}

GlyphSource glyphs_source(void) {
    return (GlyphSource){.render = render};
}

const uint16_t *page_glyph(uint32_t code_point) {
    static Glyph glyph;
    glyph = (Glyph){.code_point = code_point};
    if (!clear_letter_render(&glyph)) {
        render(NULL, &glyph);
    }
    return glyph.rows;
}
