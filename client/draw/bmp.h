/* BMP pictures. The game writes one kind itself, and leaves reading the many kinds to its host. */
#pragma once

#include <stddef.h>

#include "client/draw/canvas.h"
#include "shared/base/error.h"

enum {
    BMP_INFO_AT = 14, /* the header's own size, and then the picture's */
    BMP_HEADERS_SIZE = 54,
};

/* Fills `pixels`, top row first, from a file whose header says that it has that size. On failure
 * `reason` says what is wrong with it. */
typedef bool BmpDecoder(const void *bytes, size_t size, Pixel *pixels, int width, int height,
                        Error *reason);

/* A file of 24 bits a pixel, which every viewer reads. The caller frees it. */
uint8_t *bmp_encode(const Pixel *pixels, int width, int height, size_t *size);

bool bmp_save_canvas(const Canvas *canvas, const char *path, Error *error);
