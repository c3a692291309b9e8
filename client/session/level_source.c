#include "client/session/level_source.h"

static void stop_download(LevelSource *source) {
    download_free(source->download);
    source->download = NULL;
}

static const Level *take_text(LevelSource *source, const char *text, size_t size, Error *error) {
    level_free(source->fetched);
    Error mistake;
    source->fetched = level_parse(text, size, "level", &mistake);
    if (!source->fetched) {
        error_format(error, "the server's level cannot be read");
        error_add_detail(error, mistake.text);
    }
    return source->fetched;
}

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
    for (int i = 0; i < source->own_server.count; i++) {
        const Level *level = source->own_server.items[i];
        if (level->hash == hash) { /* a copy, since the server closes first */
            return take_text(source, level->text, level->text_size, &(Error){0});
        }
    }
    if (!source->download || source->download->hash != hash) {
        download_free(source->download);
        source->download = download_new(hash);
    }
    return NULL;
}

void level_source_use(LevelSource *source, const Level *level) {
    stop_download(source);
    if (level == source->fetched) {
        level_free(source->in_use);
        source->in_use = source->fetched;
        source->fetched = NULL;
    }
}

ChunkOutcome level_source_hear(LevelSource *source, const LevelChunk *chunk, int64_t now,
                               Error *error) {
    Download *download = source->download;
    if (!download || !download_hear(download, chunk, now)) {
        return CHUNK_IGNORED;
    }
    if (download_percent(download) < 100) {
        return CHUNK_TAKEN;
    }
    const Level *level = take_text(source, download->text, (size_t)download->size, error);
    bool good = level && (level->hash == download->hash ||
                          error_set(error, "the server's level arrived damaged; join again"));
    stop_download(source);
    return good ? CHUNK_TAKEN : CHUNK_INVALID;
}

void level_source_free(LevelSource *source) {
    level_free(source->in_use);
    level_free(source->fetched);
    download_free(source->download);
}
