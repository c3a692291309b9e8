/* Chance for the eye alone: the same arguments always give the same answer. */
#pragma once

#include <math.h>
#include <stdint.h>

static inline uint32_t noise_bits(int a, int b) {
    uint32_t bits = (uint32_t)a * 0x9e3779b1U + (uint32_t)b * 0x85ebca6bU + 0x2545f491U;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 12)) * 0x297a2d39U;
    return bits ^ (bits >> 15);
}

/* From 0 to `limit` - 1. */
static inline int noise_below(int a, int b, int limit) {
    return (int)(noise_bits(a, b) % (uint32_t)limit);
}

/* From 0 to 1. */
static inline float noise_unit(int a, int b) {
    return (float)(noise_bits(a, b) >> 16) / 65536;
}

/* From 0 to 1, in straight slopes that turn at each whole `x`. */
static inline float noise_slopes(float x, int seed) {
    float cell = floorf(x);
    float left = noise_unit((int)cell, seed);
    return left + (noise_unit((int)cell + 1, seed) - left) * (x - cell);
}

/* The same with the corners rounded. */
static inline float noise_waves(float x, int seed) {
    float part = x - floorf(x);
    return noise_slopes(floorf(x) + part * part * (3 - 2 * part), seed);
}
