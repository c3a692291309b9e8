#include "client/session/download.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/platform/time.h"

enum {
    FIRST_WINDOW = 16,
    LEAST_WINDOW = 4,
    /* A browser's link holds answers back after each loss, which looks like a queue. So the window
     * always allows for one chunk in this time. */
    SLOWEST_CHUNK_US = 10 * US_PER_MS,
    /* Answers that take this much longer than they can are queuing somewhere, perhaps in front of
     * another player's snapshots. */
    QUEUING_US = 60 * US_PER_MS,
    OVERTAKING_US = 40 * US_PER_MS,
    PATIENCE_US = 100 * US_PER_MS, /* beyond two round trips, in which TCP mends a loss */
};

Download *download_new(uint64_t hash) {
    Download *download = memory_alloc(1, sizeof *download);
    download->hash = hash;
    download->window = FIRST_WINDOW;
    return download;
}

void download_free(Download *download) {
    if (download) {
        free(download->text);
        free(download);
    }
}

static int chunk_count(const Download *download) {
    return download->size ? (download->size - 1) / LEVEL_CHUNK_BYTES + 1 : FIRST_WINDOW;
}

/* A chunk is lost if one that was asked for later has come, or if none has for too long. */
ChunkOrder download_order(Download *download, int64_t round_trip, int64_t now) {
    int64_t patience =
        2 * (download->answered_up_to ? download->quickest_us : round_trip) + PATIENCE_US;
    int64_t lost_before = download->answered_up_to - OVERTAKING_US;
    if (now - download->arrived_at > patience) {
        lost_before = max_int64(lost_before, now - patience);
    }
    lost_before = max_int64(lost_before, 1);
    int awaited = 0;
    for (int i = 0; i < chunk_count(download); i++) {
        awaited += !download->chunks[i].arrived && download->chunks[i].asked_at >= lost_before;
    }
    ChunkOrder order = {0};
    int most = min_int(download->window - awaited, CHUNKS_PER_PACKET);
    for (int i = 0; i < chunk_count(download) && order.count < most; i++) {
        ChunkStatus *chunk = &download->chunks[i];
        if (!chunk->arrived && chunk->asked_at < lost_before) {
            *chunk = (ChunkStatus){.asked_at = now, .asked_again = chunk->asked_at != 0};
            order.chunks[order.count++] = i;
        }
    }
    return order;
}

static void time_answer(Download *download, int64_t asked_at, int64_t now) {
    int64_t took = now - asked_at;
    download->quickest_us =
        download->answered_up_to ? min_int64(download->quickest_us, took) : took;
    download->answered_up_to = max_int64(download->answered_up_to, asked_at);
    /* So in one round trip it doubles, or halves. */
    int change = took < download->quickest_us + QUEUING_US ? 1 : -(download->arrived_count % 2);
    int least =
        (int)clamp_int64(download->quickest_us / SLOWEST_CHUNK_US, LEAST_WINDOW, FIRST_WINDOW);
    download->window = clamp_int(download->window + change, least, CHUNKS_AWAITED_MAX);
}

bool download_hear(Download *download, const LevelChunk *chunk, int64_t now) {
    ChunkStatus *status = &download->chunks[chunk->index];
    if (chunk->hash != download->hash || status->arrived || level_chunk_size(chunk) == 0 ||
        (download->size && chunk->total_size != download->size)) {
        return false;
    }
    if (!download->size) {
        download->size = chunk->total_size;
        download->text = memory_alloc((size_t)download->size, 1);
    }
    memcpy(download->text + (size_t)chunk->index * LEVEL_CHUNK_BYTES, chunk->bytes,
           (size_t)level_chunk_size(chunk));
    /* After two questions there is no telling which this answers. */
    if (status->asked_at && !status->asked_again) {
        time_answer(download, status->asked_at, now);
    }
    status->arrived = true;
    download->arrived_count++;
    download->arrived_at = now;
    return true;
}

int download_percent(const Download *download) {
    return 100 * download->arrived_count / chunk_count(download);
}
