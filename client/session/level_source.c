#include "client/session/level_source.h"

#include <string.h>

#include "shared/base/memory.h"

const Level *level_source_find(LevelSource *source, uint64_t hash) {
    for (int i = 0; i < source->built_in->count; i++) {
        if (source->built_in->items[i]->hash == hash) {
            return source->built_in->items[i];
        }
    }
    if (source->in_use && source->in_use->hash == hash) {
        return source->in_use;
    }
    if (source->fetched && source->fetched->hash == hash) {
        return source->fetched;
    }
    if (!source->fetching || source->wanted_hash != hash) {
        source->fetching = true;
        source->wanted_hash = hash;
        source->next_chunk = 0;
    }
    return NULL;
}

void level_source_use(LevelSource *source, const Level *level) {
    source->fetching = false;
    if (level == source->fetched) {
        level_free(source->in_use);
        source->in_use = source->fetched;
        source->fetched = NULL;
    }
}

ChunkOutcome level_source_hear(LevelSource *source, const LevelChunk *chunk, Error *error) {
    if (!source->fetching || chunk->hash != source->wanted_hash ||
        chunk->index != source->next_chunk) {
        return CHUNK_IGNORED;
    }
    if (!source->text) {
        source->text = memory_alloc(LEVEL_TEXT_MAX_BYTES, 1);
    }
    memcpy(source->text + (size_t)chunk->index * LEVEL_CHUNK_BYTES, chunk->bytes,
           (size_t)level_chunk_size(chunk));
    if (++source->next_chunk * LEVEL_CHUNK_BYTES < chunk->total_size) {
        return CHUNK_TAKEN;
    }
    source->fetching = false;
    level_free(source->fetched);
    source->fetched =
        level_parse(source->text, (size_t)chunk->total_size, "the server's level", error);
    if (source->fetched && source->fetched->hash != source->wanted_hash) {
        error_format(error, "the server's level arrived damaged; join again");
        return CHUNK_INVALID;
    }
    return source->fetched ? CHUNK_TAKEN : CHUNK_INVALID;
}

void level_source_free(LevelSource *source) {
    level_free(source->in_use);
    level_free(source->fetched);
    free(source->text);
}
