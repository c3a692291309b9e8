#include "shared/rules/seed.h"

static const Field rows[] = {
    FIELD(StoredSeed, known, 0, 1),
    FIELD(StoredSeed, high, 0, UINT16_MAX),
    FIELD(StoredSeed, low, 0, UINT16_MAX),
};
const FieldTable stored_seed_fields = FIELD_TABLE(StoredSeed, rows);
