/* A replay's own list of fields, and how those map onto the world of this build. Fields are matched
 * by path, so they may have been added, removed, moved or resized since the recording. */
#pragma once

#include "shared/base/bytes.h"
#include "shared/rules/fields.h"

enum {
    LAYOUT_MAX_BYTES_PER_WORD = FIELD_PATH_SIZE + 2,
    LAYOUT_GONE = -1,
};

typedef struct {
    int word_count;    /* in the recorded world */
    int *places;       /* for each of those, its word in today's world, or LAYOUT_GONE */
    WordRange *ranges; /* of today's words */
    bool unchanged;    /* the same fields in the same order */
} Layout;

/* The body of CHUNK_FIELDS. */
void layout_put(ByteWriter *out, const FieldTable *table);

/* Free the layout even if this fails. */
bool layout_get(ByteReader in, const FieldTable *today, Layout *layout);
void layout_free(Layout *layout);

/* Turns a recorded world into one of today's, with every word in range. A field that was not
 * recorded is left alone. */
void layout_convert(const Layout *layout, const int32_t *recorded, int32_t *world);
