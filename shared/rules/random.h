/* Random numbers without state: each is a pure function of a seed, a stream and a counter. Nothing
 * is used up by drawing one, so no stream can disturb another. */
#pragma once

#include <stdint.h>

/* Spreads every bit of `bits` over the whole result. The multipliers are MurmurHash3's. */
static inline uint32_t random_mix(uint32_t bits) {
    bits = (bits ^ (bits >> 16)) * UINT32_C(0x85ebca6b);
    bits = (bits ^ (bits >> 13)) * UINT32_C(0xc2b2ae35);
    return bits ^ (bits >> 16);
}

static inline uint32_t random_bits(uint32_t seed, uint32_t stream, uint32_t counter) {
    return random_mix(random_mix(random_mix(seed) + stream + 1) + counter);
}

/* From `low` to `high`, both included. */
static inline int32_t random_between(uint32_t bits, int32_t low, int32_t high) {
    return low + (int32_t)(((uint64_t)bits * (uint32_t)(high - low + 1)) >> 32);
}
