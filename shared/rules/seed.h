/* The seed that a match was started with, kept in its world so that every result can name it. */
#pragma once

#include "shared/rules/fields.h"

#define NO_SEED INT64_C(-1)

/* In halves, since no word holds 32 bits. A replay from before it was kept has zeros here. */
typedef struct {
    int32_t known, high, low;
} StoredSeed;

extern const FieldTable stored_seed_fields;

static inline StoredSeed seed_stored(uint32_t seed) {
    return (StoredSeed){true, (int32_t)(seed >> 16), (int32_t)(seed & UINT16_MAX)};
}

static inline int64_t seed_from_stored(StoredSeed stored) {
    return stored.known ? (int64_t)stored.high << 16 | stored.low : NO_SEED;
}
