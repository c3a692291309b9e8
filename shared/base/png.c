#include "shared/base/png.h"

#include <string.h>

#include "shared/base/crc.h"
#include "shared/base/memory.h"

#define SIGNATURE "\x89PNG\r\n\x1a\n"

/* A chunk is its length, its type, its data, and a checksum of the last two. */
enum {
    SIGNATURE_BYTES = 8,
    WORD_BYTES = 4,
    DATA_AT = 2 * WORD_BYTES,
    FRAMING_BYTES = 3 * WORD_BYTES,
    HEADER_BYTES = 13,
};

static uint32_t word_at(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static bool has_type(const uint8_t *chunk, const char *type) {
    return memcmp(chunk + WORD_BYTES, type, WORD_BYTES) == 0;
}

bool png_is_file(const void *bytes, size_t size) {
    return size >= SIGNATURE_BYTES && memcmp(bytes, SIGNATURE, SIGNATURE_BYTES) == 0;
}

/* Appends them to `png`. False unless they are whole, and run from a header to pixels to an end. */
static bool copy_chunks(Png *png, const uint8_t *chunk, size_t left) {
    bool has_pixels = false;
    for (bool first = true; left >= FRAMING_BYTES; first = false) {
        size_t length = word_at(chunk);
        if (length > left - FRAMING_BYTES || has_type(chunk, "IHDR") != first ||
            (first && length != HEADER_BYTES)) {
            return false;
        }
        has_pixels |= has_type(chunk, "IDAT");
        if (first || has_type(chunk, "PLTE") || has_type(chunk, "tRNS") ||
            has_type(chunk, "IDAT") || has_type(chunk, "IEND")) {
            if (crc_32(chunk + WORD_BYTES, WORD_BYTES + length) !=
                word_at(chunk + DATA_AT + length)) {
                return false;
            }
            memcpy(png->bytes + png->size, chunk, FRAMING_BYTES + length);
            png->size += FRAMING_BYTES + length;
        }
        if (has_type(chunk, "IEND")) {
            return has_pixels;
        }
        chunk += FRAMING_BYTES + length;
        left -= FRAMING_BYTES + length;
    }
    return false;
}

static bool read_sides(Png *png, const char *origin, Error *error) {
    const uint8_t *header = png->bytes + SIGNATURE_BYTES + DATA_AT;
    uint32_t width = word_at(header);
    uint32_t height = word_at(header + WORD_BYTES);
    if (width < 1 || height < 1 || width > PNG_MAX_SIDE || height > PNG_MAX_SIDE) {
        return error_set(error, "%s is %ux%u pixels, and a picture may be %dx%d at most", origin,
                         (unsigned)width, (unsigned)height, PNG_MAX_SIDE, PNG_MAX_SIDE);
    }
    png->width = (int)width;
    png->height = (int)height;
    return true;
}

bool png_read(Png *png, const void *bytes, size_t size, const char *origin, Error *error) {
    if (!png_is_file(bytes, size) || size > PNG_FILE_MAX_BYTES) {
        return error_set(error, "%s must be a PNG picture of at most 1 MB", origin);
    }
    Png copy = {.bytes = memcpy(memory_alloc(size, 1), bytes, SIGNATURE_BYTES),
                .size = SIGNATURE_BYTES};
    bool good = copy_chunks(&copy, (const uint8_t *)bytes + copy.size, size - copy.size)
                    ? read_sides(&copy, origin, error)
                    : error_set(error, "%s is damaged or cut off; save the picture again", origin);
    if (good) {
        *png = copy;
    } else {
        free(copy.bytes);
    }
    return good;
}
