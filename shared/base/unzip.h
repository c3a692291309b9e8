/* Assets that the build has gzipped. Only the game links zlib, so this has no .c file. */
#pragma once

#include <stdint.h>
#define ZLIB_CONST
#include <zlib.h>

#include "shared/base/asset.h"
#include "shared/base/memory.h"

/* The file's bytes and a zero byte, for the caller to free. The size is 0 on failure.
 */
static inline char *asset_unzip(const Asset *file, size_t *size) {
    enum {
        GZIP_WINDOW_BITS = 16 + MAX_WBITS
    };
    const uint8_t *end = (const uint8_t *)file->bytes + file->size; /* gzip ends with the size */
    uInt whole = (uInt)(end[-4] | end[-3] << 8 | end[-2] << 16);
    char *bytes = memory_alloc((size_t)whole + 1, 1);
    z_stream stream = {.next_in = (const uint8_t *)file->bytes,
                       .avail_in = (uInt)file->size,
                       .next_out = (uint8_t *)bytes,
                       .avail_out = whole};
    inflateInit2(&stream, GZIP_WINDOW_BITS);
    *size = inflate(&stream, Z_FINISH) == Z_STREAM_END ? whole : 0;
    inflateEnd(&stream);
    return bytes;
}
