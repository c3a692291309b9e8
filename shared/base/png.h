/* PNG files, as far as they can be checked without decoding them. Only the game decodes, in
 * client/draw/png_pixels.h, and only what has passed here. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "shared/base/error.h"

enum {
    PNG_FILE_MAX_BYTES = 1 << 20,
    PNG_MAX_SIDE = 2048,
};

typedef struct {
    uint8_t *bytes; /* the caller's to free; NULL for no picture */
    size_t size;
    int width, height;
} Png;

/* Whether it begins as a PNG does. */
bool png_is_file(const void *bytes, size_t size);

/* Checks the limits and the checksums, and copies only the chunks that make up the pixels. The
 * others may tell who made the file and where, or unpack to gigabytes. `origin` names it in errors.
 */
bool png_read(Png *png, const void *bytes, size_t size, const char *origin, Error *error);
