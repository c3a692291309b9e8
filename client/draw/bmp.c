#include "client/draw/bmp.h"

#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/base/system_error.h"

enum {
    PIXEL_SIZE = 3
};

/* Lowest byte first. Returns where the next value goes. */
static uint8_t *put(uint8_t *at, size_t value, int size) {
    for (int i = 0; i < size; i++) {
        *at++ = (uint8_t)(value >> 8 * i);
    }
    return at;
}

uint8_t *bmp_encode(const Pixel *pixels, int width, int height, size_t *size) {
    size_t row_size = ((size_t)width * PIXEL_SIZE + 3) / 4 * 4;
    *size = BMP_HEADERS_SIZE + row_size * (size_t)height;
    uint8_t *bytes = memory_alloc(*size, 1);

    uint8_t *at = put(bytes, 'B' | 'M' << 8, 2);
    at = put(at, *size, 4);
    at = put(at, 0, 4);
    at = put(at, BMP_HEADERS_SIZE, 4); /* where the pixels begin */
    at = put(at, BMP_HEADERS_SIZE - BMP_INFO_AT, 4);
    at = put(at, (size_t)width, 4);
    at = put(at, (size_t)height, 4);
    at = put(at, 1, 2); /* planes */
    at = put(at, 8 * PIXEL_SIZE, 2);
    at = put(at, 0, 4); /* no compression */
    put(at, *size - BMP_HEADERS_SIZE, 4);

    for (int y = 0; y < height; y++) {
        at = bytes + *size - row_size * (size_t)(y + 1); /* the top row comes last */
        for (int x = 0; x < width; x++) {
            at = put(at, *pixels++, PIXEL_SIZE);
        }
    }
    return bytes;
}

bool bmp_save_canvas(const Canvas *canvas, const char *path, Error *error) {
    size_t size;
    uint8_t *bytes = bmp_encode((const Pixel *)canvas->pixels, SCREEN_WIDTH, SCREEN_HEIGHT, &size);
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    bool saved = file && fclose(file) == 0 && written;
    if (!saved) {
        system_error_format(error, errno, "cannot save the picture %s", path);
    }
    free(bytes);
    return saved;
}
