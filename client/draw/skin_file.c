/* Skins as BMP and PNG files. */
#include "client/draw/skin.h"

#include <stdlib.h>
#include <string.h>

#include "client/draw/png_pixels.h"
#include "shared/base/memory.h"
#include "shared/platform/files.h"

enum {
    BMP_OLDEST_INFO_SIZE = 12,
    TEMPLATE_CLEAR = 0xff00ff,
    FORMAT_1_ROWS = ANIMATION_SWING,
};

static int64_t read_signed(const uint8_t *bytes, int size) {
    int64_t value = 0;
    for (int i = size - 1; i >= 0; i--) {
        value = value * 256 + bytes[i];
    }
    return bytes[size - 1] < 128 ? value : value - (INT64_C(1) << (8 * size));
}

/* Comes before a decoder, which might allocate whatever size the header claims. */
static bool check_size(long long width, long long height, int *rows, const char *origin,
                       Error *error) {
    if (width != SKIN_WIDTH || (height != SKIN_HEIGHT && height != FORMAT_1_ROWS * SKIN_CELL)) {
        return error_set(error, "%s is %lldx%lld pixels, but a skin must be %dx%d", origin, width,
                         height, SKIN_WIDTH, SKIN_HEIGHT);
    }
    *rows = (int)height / SKIN_CELL;
    return true;
}

/* These two give the sheet for the caller to free, or NULL. */
static Pixel *read_png(const void *bytes, size_t size, int *rows, const char *origin,
                       Error *error) {
    Png png = {0};
    bool fits = png_read(&png, bytes, size, origin, error) &&
                check_size(png.width, png.height, rows, origin, error);
    Pixel *sheet = fits ? png_pixels(&png, origin, error) : NULL;
    free(png.bytes);
    return sheet;
}

static Pixel *read_bmp(BmpDecoder *decode, const uint8_t *bytes, size_t size, int *rows,
                       const char *origin, Error *error) {
    if (size < BMP_HEADERS_SIZE || size > SKIN_FILE_MAX_BYTES || memcmp(bytes, "BM", 2) != 0) {
        error_format(error, "%s is not a skin: save it as a PNG or BMP picture of at most 1 MB",
                     origin);
        return NULL;
    }
    const uint8_t *info = bytes + BMP_INFO_AT;
    int side_size = read_signed(info, 4) == BMP_OLDEST_INFO_SIZE ? 2 : 4;
    if (!check_size(read_signed(info + 4, side_size),
                    llabs(read_signed(info + 4 + side_size, side_size)), rows, origin, error)) {
        return NULL;
    }
    Pixel *sheet = memory_alloc(SKIN_WIDTH * SKIN_HEIGHT, sizeof *sheet);
    Error reason;
    if (!decode(bytes, size, sheet, SKIN_WIDTH, *rows * SKIN_CELL, &reason)) {
        error_format(error, "%s is a damaged BMP picture", origin);
        error_add_cause(error, &reason);
        free(sheet);
        return NULL;
    }
    return sheet;
}

static Pixel pixel_at(const Pixel *sheet, int x, int y) {
    Pixel pixel = sheet[y * SKIN_WIDTH + x];
    bool clear = pixel == sheet[0] || pixel < UINT32_C(0x80000000);
    return clear ? 0 : pixel | PIXEL_OPAQUE;
}

/* An empty frame would make its wearer invisible. */
static bool check_frames(const Pixel *sheet, int rows, const char *origin, Error *error) {
    for (int row = 0; row < rows; row++) {
        for (int frame = 0; frame < animation_frame_count((Animation)row); frame++) {
            bool painted = false;
            for (int i = 0; i < SKIN_CELL * SKIN_CELL && !painted; i++) {
                painted = pixel_at(sheet, frame * SKIN_CELL + i % SKIN_CELL,
                                   row * SKIN_CELL + i / SKIN_CELL) != 0;
            }
            if (!painted) {
                return error_set(error, "%s: frame %d of row %d (%s) is empty", origin, frame + 1,
                                 row + 1, animation_name((Animation)row));
            }
        }
    }
    return true;
}

static void cut_into_frames(Skin *skin, const Pixel *sheet, int rows) {
    memset(skin, 0, sizeof *skin);
    for (int y = 0; y < rows * SKIN_CELL; y++) {
        for (int x = 0; x < SKIN_WIDTH; x++) {
            skin->pixels[y / SKIN_CELL][x / SKIN_CELL][y % SKIN_CELL][x % SKIN_CELL] =
                pixel_at(sheet, x, y);
        }
    }
}

/* Gives each frame that format 1 lacks the nearest pose that it has. */
static void add_swing_rows(Skin *skin) {
    static const struct {
        Animation row;
        int frame;
    } sources[ANIMATION_COUNT][SKIN_COLUMNS] = {
        [ANIMATION_SWING] = {{ANIMATION_THROW, 0},
                             {ANIMATION_THROW, 0},
                             {ANIMATION_CALL, 0},
                             {ANIMATION_THROW, 1}},
        [ANIMATION_MISS] = {{ANIMATION_DIG, 0}, {ANIMATION_LAND, 0}},
        [ANIMATION_TOTTER] = {{ANIMATION_FALL, 0},
                              {ANIMATION_HURT, 0},
                              {ANIMATION_FALL, 1},
                              {ANIMATION_HURT, 1}},
    };
    for (int row = FORMAT_1_ROWS; row < ANIMATION_COUNT; row++) {
        for (int i = 0; i < animation_frame_count((Animation)row); i++) {
            memcpy(skin->pixels[row][i], skin->pixels[sources[row][i].row][sources[row][i].frame],
                   sizeof skin->pixels[row][i]);
        }
    }
}

bool skin_parse(Skin *skin, BmpDecoder *decode, const void *bytes, size_t size, const char *origin,
                Error *error) {
    bool is_png = png_is_file(bytes, size);
    if (!is_png && !decode) {
        return error_set(error, "%s cannot be used: only PNG skins work here", origin);
    }
    int rows = 0;
    Pixel *sheet = is_png ? read_png(bytes, size, &rows, origin, error)
                          : read_bmp(decode, bytes, size, &rows, origin, error);
    bool good = sheet && check_frames(sheet, rows, origin, error);
    if (good) {
        cut_into_frames(skin, sheet, rows);
    }
    if (good && rows == FORMAT_1_ROWS) {
        add_swing_rows(skin);
    }
    free(sheet);
    return good;
}

bool skin_load(Skin *skin, BmpDecoder *decode, const char *path, Error *error) {
    size_t size = 0;
    char *bytes = files_read(path, SKIN_FILE_MAX_BYTES, &size, error);
    bool loaded = bytes && skin_parse(skin, decode, bytes, size, path, error);
    free(bytes);
    return loaded;
}

bool skin_save(const Skin *skin, const char *path, Error *error) {
    Pixel *sheet = memory_alloc(SKIN_WIDTH * SKIN_HEIGHT, sizeof *sheet);
    for (int y = 0; y < SKIN_HEIGHT; y++) {
        for (int x = 0; x < SKIN_WIDTH; x++) {
            Pixel pixel = skin->pixels[y / SKIN_CELL][x / SKIN_CELL][y % SKIN_CELL][x % SKIN_CELL];
            sheet[y * SKIN_WIDTH + x] = pixel ? pixel : TEMPLATE_CLEAR;
        }
    }
    size_t size;
    uint8_t *bytes = bmp_encode(sheet, SKIN_WIDTH, SKIN_HEIGHT, &size);
    bool saved = files_save(path, bytes, size, error);
    free(bytes);
    free(sheet);
    return saved;
}
