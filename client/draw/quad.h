/* Four pixels side by side, which gcc and clang work on in one instruction. The loops that touch
 * most pixels use these, since at -O2 a compiler does not always find that by itself. */
#pragma once

#include <string.h>

#include "client/draw/palette.h"

enum {
    QUAD = 4
};

typedef Pixel Quad __attribute__((vector_size(QUAD * sizeof(Pixel))));

static inline Quad quad_of(Pixel pixel) {
    return (Quad){pixel, pixel, pixel, pixel};
}

static inline Quad quad_load(const Pixel *from) {
    Quad quad;
    memcpy(&quad, from, sizeof quad);
    return quad;
}

static inline void quad_store(Pixel *to, Quad quad) {
    memcpy(to, &quad, sizeof quad);
}

static inline Quad quad_reverse(Quad quad) {
    return (Quad){quad[3], quad[2], quad[1], quad[0]};
}

/* Multiplies each channel by the dye's, as a fraction of 255. */
static inline Quad quad_dye(Quad quad, Pixel dye) {
    typedef uint16_t Channels __attribute__((vector_size(sizeof(Quad))));
    const Pixel alternate = 0x00ff00ff; /* which leaves room for each product */
    Quad by = quad_of(dye | PIXEL_OPAQUE);
    Channels low = (Channels)(quad & alternate) * (Channels)(by & alternate) / 0xff;
    Channels high = (Channels)(quad >> 8 & alternate) * (Channels)(by >> 8 & alternate) / 0xff;
    return (Quad)low | (Quad)high << 8;
}

/* Stores `color` wherever `shape` is not clear. */
static inline void quad_paint(Pixel *to, Quad shape, Quad color) {
    Quad clear = (Quad)(shape == 0);
    quad_store(to, (quad_load(to) & clear) | (color & ~clear));
}
