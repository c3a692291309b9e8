#include "client/web/bmp_reader.h"

enum {
    PIXELS_OFFSET_AT = 10,
    HEIGHT_AT = 22,
    DEPTH_AT = 28,
    COMPRESSION_AT = 30,
    RED_MASK_AT = 54,
    ALPHA_MASK_AT = 66,
    COMPRESSION_NONE = 0,
    COMPRESSION_MASKS = 3,
};

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Bmp;

/* 0 beyond the end. */
static uint32_t number_at(Bmp bmp, uint64_t offset, uint32_t size) {
    uint32_t value = 0;
    for (uint32_t i = 0; i < size && offset + size <= bmp.size; i++) {
        value |= (uint32_t)bmp.bytes[offset + i] << (8 * i);
    }
    return value;
}

bool bmp_read(const void *bytes, size_t size, Pixel *pixels, int width, int height, Error *reason) {
    Bmp bmp = {bytes, size};
    uint32_t depth = number_at(bmp, DEPTH_AT, 2), compression = number_at(bmp, COMPRESSION_AT, 4);
    uint64_t palette = BMP_INFO_AT + (uint64_t)number_at(bmp, BMP_INFO_AT, 4);
    bool usual_masks = compression == COMPRESSION_MASKS && depth == 32 &&
                       number_at(bmp, RED_MASK_AT, 4) == 0xff0000;
    if (palette < BMP_HEADERS_SIZE || (compression != COMPRESSION_NONE && !usual_masks) ||
        (depth != 8 && depth != 24 && depth != 32)) {
        return error_set(reason, "in a browser it must be uncompressed, of 8, 24 or 32 bits");
    }
    uint32_t step = depth / 8;
    uint64_t start = number_at(bmp, PIXELS_OFFSET_AT, 4);
    uint64_t pitch = ((uint64_t)width * step + 3) / 4 * 4;
    if (start + pitch * (uint64_t)height > size) {
        return error_set(reason, "it is cut short");
    }
    bool has_alpha = usual_masks && palette > ALPHA_MASK_AT && number_at(bmp, ALPHA_MASK_AT, 4);
    bool top_first = (int32_t)number_at(bmp, HEIGHT_AT, 4) < 0;
    for (int y = 0; y < height; y++) {
        uint64_t row = start + pitch * (uint64_t)(top_first ? y : height - 1 - y);
        for (int x = 0; x < width; x++) {
            uint32_t value = number_at(bmp, row + (uint64_t)x * step, step);
            Pixel pixel = depth == 8 ? number_at(bmp, palette + 4 * value, 3) : value;
            pixels[y * width + x] = has_alpha ? pixel : pixel | PIXEL_OPAQUE;
        }
    }
    return true;
}
