/* Format 1 of a replay file, which docs/formats.md describes: what the writer and the reader
 * share. It owes nothing to the wire protocol, so that can change freely. */
#pragma once

#include "shared/base/bytes.h"
#include "shared/replay/summary.h"

#define REPLAY_MAGIC "CAVEREPLAY"

enum {
    REPLAY_FORMAT = 1,
    REPLAY_SEATS = 2,
    REPLAY_SIGNATURE_BYTES = 12,
    REPLAY_FILE_MAX_BYTES = 128 << 20,
    REPLAY_MAX_WORDS = 1 << 16,
    REPLAY_KEYFRAME_FRAMES = 5 * TICKS_PER_SECOND, /* the most frames that hang on one keyframe */

    CHUNK_HEAD_BYTES = 9,
    CHUNK_MAX_BYTES = 8 << 20,
    SUBJECT_MAX_BYTES = 1024,
    RUN_HEAD_BYTES = 5, /* its last tick and its number of frames */
    END_BYTES = 16 + 9 * REPLAY_SEATS,
};

_Static_assert((int)SEAT_COUNT == (int)REPLAY_SEATS,
               "other seats need a new format, and a way to read this one");

typedef enum {
    CHUNK_SUBJECT = 'S',
    CHUNK_LEVEL = 'L',
    CHUNK_FIELDS = 'F',
    CHUNK_KEY_RUN = 'K',   /* frames, the first of which stands alone */
    CHUNK_DELTA_RUN = 'D', /* frames that go on from the run before */
    CHUNK_MARKS = 'M',
    CHUNK_END = 'E',
} ChunkKind;

void signature_put(ByteWriter *out);

/* `origin` names the file in the error. */
bool signature_get(ByteReader *in, const char *origin, Error *error);

/* Write the body between these two calls, passing what the first returned to the second. */
size_t chunk_begin(ByteWriter *out, ChunkKind kind);
void chunk_end(ByteWriter *out, size_t start);

typedef enum {
    CHUNK_WHOLE,
    CHUNK_CUT_OFF,
    CHUNK_DAMAGED,
} ChunkState;

typedef struct {
    ChunkState state; /* the rest holds only if this is CHUNK_WHOLE */
    int kind;
    ByteReader body;
} Chunk;

Chunk chunk_get(ByteReader *in);

/* The bodies of CHUNK_SUBJECT and CHUNK_END, which between them hold a summary. */
void subject_put(ByteWriter *out, const ReplaySummary *summary);
bool subject_get(Chunk chunk, const char *origin, ReplaySummary *summary, Error *error);
void end_put(ByteWriter *out, const ReplaySummary *summary);
bool end_get(Chunk chunk, ReplaySummary *summary);
