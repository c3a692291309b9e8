/* The level that a snapshot names: built in, or else fetched from the server piece by piece. */
#pragma once

#include "client/session/download.h"

/* Starts zeroed, but for the first two. */
typedef struct {
    const LevelList *built_in;
    LevelSpan own_server;
    Level *in_use;      /* fetched, and named by the newest snapshot */
    Level *fetched;     /* and not yet named */
    Download *download; /* or NULL */
} LevelSource;

/* NULL if it is not here yet, and then it is asked for. */
const Level *level_source_find(LevelSource *source, uint64_t hash);

/* Keeps this level until another is used. */
void level_source_use(LevelSource *source, const Level *level);

typedef enum {
    CHUNK_IGNORED,
    CHUNK_TAKEN,
    CHUNK_INVALID, /* the level is all here, but is no level or not the one that was named */
} ChunkOutcome;

ChunkOutcome level_source_hear(LevelSource *source, const LevelChunk *chunk, int64_t now,
                               Error *error);

void level_source_free(LevelSource *source);
