/* One level on its way from the server: which chunks to ask for, and how many at once. */
#pragma once

#include "shared/wire/messages.h"

typedef struct {
    int64_t asked_at; /* 0 if it has not been */
    bool asked_again, arrived;
} ChunkStatus;

typedef struct {
    uint64_t hash;
    int size; /* 0 until a chunk has told */
    int arrived_count;
    int window; /* how many may be awaited */
    int64_t quickest_us;
    int64_t arrived_at;
    int64_t answered_up_to; /* when the newest question that has had its answer was asked */
    ChunkStatus chunks[LEVEL_CHUNKS_MAX];
    char *text;
} Download;

Download *download_new(uint64_t hash);

/* Takes NULL. */
void download_free(Download *download);

/* What to ask for now. `round_trip` is a guess, for as long as nothing has arrived. */
ChunkOrder download_order(Download *download, int64_t round_trip, int64_t now);

/* False if the chunk is of no use. */
bool download_hear(Download *download, const LevelChunk *chunk, int64_t now);

/* From 0 to 100, which it is only once `text` is whole. */
int download_percent(const Download *download);
