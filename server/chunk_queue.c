#include "server/chunk_queue.h"

#include <string.h>

enum {
    COPIES_AT_SPEED = 3,
    TRICKLE_TICKS = 4,
};

void chunk_queue_add(ChunkQueue *queue, const ChunkOrder *order) {
    for (int i = 0; i < order->count && queue->count < CHUNKS_AWAITED_MAX; i++) {
        int at = 0;
        while (at < queue->count && queue->chunks[at] != order->chunks[i]) {
            at++;
        }
        if (at == queue->count) {
            queue->chunks[queue->count++] = (int16_t)order->chunks[i];
        }
    }
}

bool chunk_queue_take(ChunkQueue *queue, const Level *level, int32_t tick, LevelChunk *chunk) {
    if (queue->level_hash != level->hash) {
        queue->level_hash = level->hash;
        queue->sent = 0;
    }
    int most = COPIES_AT_SPEED * (int)(level->text_size / LEVEL_CHUNK_BYTES + 1);
    if (queue->sent >= most && tick - queue->sent_at < TRICKLE_TICKS) {
        return false;
    }
    while (queue->count > 0) {
        *chunk = (LevelChunk){level->hash, (int)level->text_size, queue->chunks[0], {0}};
        memmove(queue->chunks, queue->chunks + 1, (size_t)--queue->count * sizeof *queue->chunks);
        size_t size = (size_t)level_chunk_size(chunk);
        if (size > 0) {
            memcpy(chunk->bytes, level->text + (size_t)chunk->index * LEVEL_CHUNK_BYTES, size);
            queue->sent += queue->sent < most;
            queue->sent_at = tick;
            return true;
        }
    }
    return false;
}
