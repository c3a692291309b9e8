/* The chunks of a level that one member has asked for, and how many he has had. */
#pragma once

#include "shared/wire/messages.h"

/* Starts zeroed. */
typedef struct {
    bool fetching; /* by his last packet */
    int count;
    int sent; /* of the level with this hash */
    uint64_t level_hash;
    int32_t sent_at;
    int16_t chunks[CHUNKS_AWAITED_MAX]; /* oldest first */
} ChunkQueue;

/* Leaves out those that are waiting already, and those that do not fit. */
void chunk_queue_add(ChunkQueue *queue, const ChunkOrder *order);

/* Fills in the next that `level` has. False if there is none, or if he has had more than any link
 * could have lost: then he gets a trickle, no faster than snapshots. */
bool chunk_queue_take(ChunkQueue *queue, const Level *level, int32_t tick, LevelChunk *chunk);
