#include "tests/support/png_maker.h"

#include "shared/base/bytes.h"
#include "shared/base/crc.h"
#include "shared/base/hash.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "tests/support/check.h"

enum {
    BLOCK_BYTES = 5000, /* of deflate's, and in each IDAT */
    HEADER_AT = 8,
};

static int channel_count(PngColor color) {
    return color == PNG_PALETTE ? 1 : (color & PNG_RGB ? 3 : 1) + (color & PNG_GREY_ALPHA ? 1 : 0);
}

static uint32_t noise(int a, int b, int c) {
    return (uint32_t)(hash_int(hash_int(hash_int(HASH_START, a), b), c) >> 24);
}

/* Every fifth pixel is like the first, whose colour is the key. */
static uint32_t sample(const PngRecipe *recipe, int x, int y, int channel) {
    if (recipe->pixels) {
        return recipe->pixels[y * recipe->width + x] >> (channel == 3 ? 24 : 16 - 8 * channel) &
               0xff;
    }
    bool like_first = (x + y) % 5 == 0;
    return noise(like_first ? 0 : x, like_first ? 0 : y, channel) & ((1U << recipe->depth) - 1);
}

static uint32_t palette_entry(uint32_t index) {
    return noise((int)index, -1, -1);
}

uint32_t png_made_pixel(const PngRecipe *recipe, int x, int y) {
    if (recipe->color == PNG_PALETTE) {
        return palette_entry(sample(recipe, x, y, 0)) | (recipe->keyed ? 0 : 0xff000000);
    }
    uint32_t values[4] = {0};
    bool is_key = recipe->keyed;
    int count = channel_count(recipe->color);
    for (int i = 0; i < count; i++) {
        uint32_t value = sample(recipe, x, y, i);
        is_key &= value == sample(recipe, 0, 0, i);
        values[i] = recipe->depth == 16 ? value >> 8 : value * 255 / ((1U << recipe->depth) - 1);
    }
    uint32_t alpha = recipe->color & PNG_GREY_ALPHA ? values[count - 1] : is_key ? 0 : 255;
    return alpha << 24 |
           (count >= 3 ? values[0] << 16 | values[1] << 8 | values[2] : values[0] * 0x010101);
}

static ByteWriter writer_of(size_t capacity) {
    return (ByteWriter){.bytes = memory_alloc(capacity, 1), .capacity = capacity};
}

static void put_high_first(ByteWriter *out, uint32_t value, int size) {
    for (int i = size - 1; i >= 0; i--) {
        bytes_put_fixed(out, value >> 8 * i, 1);
    }
}

static int predict(int filter, int left, int up, int corner) {
    int guess = left + up - corner;
    int paeth = abs(guess - up) <= abs(guess - corner) ? up : corner;
    paeth = abs(guess - left) <= abs(guess - paeth) ? left : paeth;
    return (int[]){0, left, up, (left + up) / 2, paeth}[filter];
}

/* The pixels from (x, y) on that lie those steps apart. */
typedef struct {
    int x, y, across, down;
} Pass;

static void put_pass(ByteWriter *out, const PngRecipe *recipe, Pass pass) {
    int channels = channel_count(recipe->color);
    int back = max_int(channels * recipe->depth / 8, 1);
    uint8_t *above = memory_alloc((size_t)recipe->width, 8);
    for (int y = pass.y; y < recipe->height && pass.x < recipe->width; y += pass.down) {
        uint8_t *row = memory_alloc((size_t)recipe->width, 8);
        int bits = 0;
        for (int x = pass.x; x < recipe->width; x += pass.across) {
            for (int channel = 0; channel < channels; channel++) {
                uint32_t value = sample(recipe, x, y, channel);
                for (int bit = recipe->depth - 1; bit >= 0; bit--, bits++) {
                    row[bits / 8] |= (uint8_t)((value >> bit & 1) << (7 - bits % 8));
                }
            }
        }
        put_high_first(out, (uint32_t)y % 5, 1);
        for (int i = 0; i < (bits + 7) / 8; i++) {
            int guess = i < back ? predict(y % 5, 0, above[i], 0)
                                 : predict(y % 5, row[i - back], above[i], above[i - back]);
            put_high_first(out, (uint32_t)(row[i] - guess), 1);
        }
        free(above);
        above = row;
    }
    free(above);
}

/* Empties `body`. */
static void put_chunk(ByteWriter *out, const char *type, ByteWriter *body) {
    put_high_first(out, (uint32_t)body->size, 4);
    size_t start = out->size;
    bytes_put(out, type, 4);
    bytes_put(out, body->bytes, body->size);
    put_high_first(out, crc_32(out->bytes + start, out->size - start), 4);
    body->size = 0;
}

static void put_colors(ByteWriter *out, ByteWriter *body, const PngRecipe *recipe) {
    uint32_t entries = recipe->color == PNG_PALETTE ? 1U << recipe->depth : 0;
    for (uint32_t i = 0; i < entries; i++) {
        put_high_first(body, palette_entry(i), 3);
    }
    if (entries) {
        put_chunk(out, "PLTE", body);
    }
    if (!recipe->keyed) {
        return;
    }
    for (uint32_t i = 0; i < entries; i++) {
        put_high_first(body, palette_entry(i) >> 24, 1);
    }
    for (int i = 0; !entries && i < channel_count(recipe->color); i++) {
        put_high_first(body, sample(recipe, 0, 0, i), 2);
    }
    put_chunk(out, "tRNS", body);
}

static void put_rows(ByteWriter *out, ByteWriter *body, const ByteWriter *rows) {
    uint32_t sum = 1, sum_of_sums = 0;
    put_high_first(body, 0x7801, 2);
    for (size_t at = 0; at < rows->size; at += BLOCK_BYTES) {
        size_t size = rows->size - at < BLOCK_BYTES ? rows->size - at : BLOCK_BYTES;
        bytes_put_fixed(body, at + size == rows->size, 1);
        bytes_put_fixed(body, size | ~size << 16, 4);
        bytes_put(body, rows->bytes + at, size);
        put_chunk(out, "IDAT", body);
        for (size_t i = at; i < at + size; i++) {
            sum = (sum + rows->bytes[i]) % 65521;
            sum_of_sums = (sum_of_sums + sum) % 65521;
        }
    }
    put_high_first(body, sum_of_sums << 16 | sum, 4);
    put_chunk(out, "IDAT", body);
}

static void put_header(ByteWriter *out, ByteWriter *body, const PngRecipe *recipe) {
    bytes_put(out, "\x89PNG\r\n\x1a\n", HEADER_AT);
    put_high_first(body, (uint32_t)recipe->width, 4);
    put_high_first(body, (uint32_t)recipe->height, 4);
    bytes_put(body,
              (uint8_t[]){(uint8_t)recipe->depth, (uint8_t)recipe->color, 0, 0, recipe->interlaced},
              5);
    put_chunk(out, "IHDR", body);
}

Png png_make(PngRecipe recipe) {
    static const Pass adam7[] = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                 {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    ByteWriter rows = writer_of((size_t)(recipe.width + 1) * (size_t)recipe.height * 8);
    for (int i = 0; i < (recipe.interlaced ? COUNT_OF(adam7) : 1); i++) {
        put_pass(&rows, &recipe, recipe.interlaced ? adam7[i] : (Pass){0, 0, 1, 1});
    }
    ByteWriter out = writer_of(2 * rows.size + BLOCK_BYTES),
               body = writer_of((size_t)2 * BLOCK_BYTES);
    put_header(&out, &body, &recipe);
    put_colors(&out, &body, &recipe);
    if (recipe.comment) {
        bytes_put(&body, "Comment", sizeof "Comment");
        bytes_put(&body, recipe.comment, strlen(recipe.comment));
        put_chunk(&out, "tEXt", &body);
    }
    put_rows(&out, &body, &rows);
    put_chunk(&out, "IEND", &body);
    assert_false(out.failed || body.failed || rows.failed);
    free(rows.bytes);
    free(body.bytes);
    return (Png){out.bytes, out.size, recipe.width, recipe.height};
}

Png png_make_plain(int width, int height, uint32_t argb) {
    uint32_t *pixels = memory_alloc((size_t)width * (size_t)height, sizeof *pixels);
    for (int i = 0; i < width * height; i++) {
        pixels[i] = argb;
    }
    Png png = png_make((PngRecipe){width, height, PNG_RGBA, 8, .pixels = pixels});
    free(pixels);
    return png;
}

Png png_make_boast(uint32_t width, uint32_t height) {
    Png png = png_make_plain(1, 1, 0);
    uint8_t header[16];
    put_header(&(ByteWriter){.bytes = png.bytes, .capacity = png.size},
               &(ByteWriter){.bytes = header, .capacity = sizeof header},
               &(PngRecipe){(int)width, (int)height, PNG_RGBA, .depth = 8});
    return png;
}

void png_put(json_t *document, PictureSlot slot, Png png) {
    Error error;
    if (!level_picture_put(document, slot, png.bytes, png.size, "made.png", &error)) {
        fail_msg("%s", error.text);
    }
    free(png.bytes);
}

Level *png_give(Level *level, PictureSlot slot, Png png) {
    json_t *document = json_loads(level->text, 0, NULL);
    level_free(level);
    png_put(document, slot, png);
    Error error;
    level = level_from_json(document, "made.json", &error);
    if (!level) {
        fail_msg("%s", error.text);
    }
    return level;
}
