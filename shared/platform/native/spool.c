#include "shared/platform/spool.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/native/calls.h"
#include "shared/platform/native/files.h"
#include "shared/platform/thread.h"
#include "shared/platform/time.h"

enum {
    STALL_US = 2 * US_PER_SECOND,
    CLOSING_US = 10 * US_PER_SECOND,
};

/* Lines, and then how many more found no room. */
typedef struct {
    char *bytes;
    size_t size;
    int64_t dropped;
} Batch;

struct Spool {
    File file;
    GapNote *note;
    Thread *thread;
    _Atomic int64_t given, delivered, lost; /* lines */
    atomic_bool finished;

    pthread_mutex_t lock; /* of these three; never held during a write */
    pthread_cond_t changed;
    Batch filling;
    bool closing;

    Batch draining; /* from here on, the thread's own */
    int64_t gap;    /* lost lines that no note has told of */
    bool mid_line;  /* a write failed half way */
};

static bool put(Spool *spool, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        size_t count = files_write_some(spool->file, bytes + done, size - done);
        if (count == 0) {
            return false;
        }
        done += count;
        spool->mid_line = bytes[done - 1] != '\n';
    }
    return true;
}

static bool note_gap(Spool *spool) {
    if (spool->gap == 0) {
        return true;
    }
    char line[256];
    spool->note(line, sizeof line, spool->gap);
    if ((spool->mid_line && !put(spool, "\n", 1)) || !put(spool, line, strlen(line))) {
        return false;
    }
    spool->gap = 0;
    return true;
}

/* A pipe takes a short write whole or not at all. So with one write for each line, no reader sees
 * half of one, or two programs' lines mixed. */
static void drain(Spool *spool) {
    const Batch *batch = &spool->draining;
    bool takes = true; /* once the file refuses a line, it is left alone until the next batch */
    for (const char *line = batch->bytes; line < batch->bytes + batch->size;) {
        size_t length = strlen(line);
        takes = takes && note_gap(spool) && put(spool, line, length);
        if (takes) {
            spool->delivered++;
        } else {
            spool->lost++;
            spool->gap++;
        }
        line += length + 1;
    }
    spool->gap += batch->dropped;
    note_gap(spool);
}

/* Waits for lines, and swaps the two batches. False when there will be no more. */
static bool take_batch(Spool *spool) {
    pthread_mutex_lock(&spool->lock);
    while (spool->filling.size == 0 && spool->filling.dropped == 0 && !spool->closing) {
        pthread_cond_wait(&spool->changed, &spool->lock);
    }
    Batch full = spool->filling;
    spool->filling = (Batch){.bytes = spool->draining.bytes};
    spool->draining = full;
    pthread_mutex_unlock(&spool->lock);
    return full.size > 0 || full.dropped > 0;
}

static void write_batches(void *context) {
    Spool *spool = context;
    thread_ignore_signals();
    while (take_batch(spool)) {
        drain(spool);
    }
    spool->finished = true;
}

static void spool_free(Spool *spool) {
    pthread_cond_destroy(&spool->changed);
    pthread_mutex_destroy(&spool->lock);
    free(spool->filling.bytes);
    free(spool->draining.bytes);
    free(spool);
}

Spool *spool_open(File file, GapNote *note) {
    Spool *spool = memory_alloc(1, sizeof *spool);
    spool->file = file;
    spool->note = note;
    /* Pages that no line reaches cost no memory. */
    spool->filling.bytes = memory_resize(NULL, SPOOL_BYTES, 1);
    spool->draining.bytes = memory_resize(NULL, SPOOL_BYTES, 1);
    pthread_mutex_init(&spool->lock, NULL);
    pthread_cond_init(&spool->changed, NULL);
    spool->thread = thread_start(write_batches, spool);
    if (!spool->thread) {
        spool_free(spool);
        return NULL;
    }
    return spool;
}

void spool_write(Spool *spool, const char *line) {
    size_t size = strlen(line) + 1;
    pthread_mutex_lock(&spool->lock);
    Batch *batch = &spool->filling;
    spool->given++;
    if (batch->dropped == 0 && size <= SPOOL_BYTES - batch->size) {
        memcpy(batch->bytes + batch->size, line, size);
        batch->size += size;
    } else {
        batch->dropped++;
        spool->lost++;
    }
    pthread_cond_signal(&spool->changed);
    pthread_mutex_unlock(&spool->lock);
}

int64_t spool_lost(Spool *spool) {
    return spool->lost;
}

static bool wait_until_finished(Spool *spool) {
    int64_t began = platform_now_us();
    int64_t moved_at = began;
    for (int64_t delivered = spool->delivered; !spool->finished; platform_sleep_us(US_PER_MS)) {
        int64_t now = platform_now_us();
        if (spool->delivered != delivered) {
            delivered = spool->delivered;
            moved_at = now;
        }
        if (now - moved_at > STALL_US || now - began > CLOSING_US) {
            return false;
        }
    }
    return true;
}

bool spool_close(Spool *spool, int64_t *lost) {
    pthread_mutex_lock(&spool->lock);
    spool->closing = true;
    pthread_cond_signal(&spool->changed);
    pthread_mutex_unlock(&spool->lock);
    bool finished = wait_until_finished(spool);
    *lost = spool->given - spool->delivered;
    if (finished) {
        thread_join(spool->thread);
        spool_free(spool);
    } else {
        thread_detach(spool->thread); /* it is stuck in a write, and keeps the spool */
    }
    return finished;
}
