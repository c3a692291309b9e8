#include "client/draw/png_pixels.h"

#include <spng.h>

#include "shared/base/memory.h"

Pixel *png_pixels(const Png *png, const char *origin, Error *error) {
    size_t count = (size_t)png->width * (size_t)png->height;
    Pixel *pixels = memory_alloc(count, sizeof *pixels);
    spng_ctx *decoder = spng_ctx_new(0);
    int failure = decoder ? spng_set_png_buffer(decoder, png->bytes, png->size) : SPNG_EMEM;
    if (!failure) {
        failure = spng_decode_image(decoder, pixels, count * sizeof *pixels, SPNG_FMT_RGBA8,
                                    SPNG_DECODE_TRNS);
    }
    spng_ctx_free(decoder);
    if (failure) {
        error_format(error, "%s is a damaged PNG picture", origin);
        error_add_detail(error, spng_strerror(failure));
        free(pixels);
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        const uint8_t *rgba = (const uint8_t *)&pixels[i];
        pixels[i] =
            rgba[3] < 128 ? 0 : PIXEL_OPAQUE | (Pixel)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
    }
    return pixels;
}

bool png_check_pixels(const void *bytes, size_t size, const char *origin, Error *error) {
    Png png = {0};
    Pixel *pixels =
        png_read(&png, bytes, size, origin, error) ? png_pixels(&png, origin, error) : NULL;
    bool good = pixels;
    free(pixels);
    free(png.bytes);
    return good;
}
