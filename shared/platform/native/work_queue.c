#include "shared/platform/work_queue.h"

#include <pthread.h>
#include <string.h>

#include "shared/base/language.h"
#include "shared/base/memory.h"
#include "shared/platform/thread.h"

enum {
    BATCH_BYTES = 4 << 20,
    RESERVE_BYTES = 512 << 10,
};

typedef struct {
    WorkFunction *run;
    void *subject;
    size_t size; /* of the bytes that follow */
} JobHead;

/* Jobs are added to one batch while the thread works through the other. Both are filled from their
 * start, so a queue that keeps up touches little of its memory. */
struct WorkQueue {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    Thread *thread;
    const Catalogue *catalogue; /* for the errors of its jobs */
    bool closing;
    char *filling, *working;
    size_t used; /* of `filling` */
};

static void run_batch(const char *batch, size_t size) {
    for (size_t at = 0; at < size;) {
        JobHead head;
        memcpy(&head, batch + at, sizeof head);
        head.run(head.subject, batch + at + sizeof head, head.size);
        at += sizeof head + head.size;
    }
}

static void work(void *context) {
    WorkQueue *queue = context;
    language_use(queue->catalogue);
    for (size_t size = 1; size > 0;) {
        pthread_mutex_lock(&queue->lock);
        while (queue->used == 0 && !queue->closing) {
            pthread_cond_wait(&queue->changed, &queue->lock);
        }
        char *batch = queue->filling;
        size = queue->used;
        queue->filling = queue->working;
        queue->working = batch;
        queue->used = 0;
        pthread_mutex_unlock(&queue->lock);
        run_batch(batch, size);
    }
}

WorkQueue *work_queue_open(void) {
    WorkQueue *queue = memory_alloc(1, sizeof *queue);
    pthread_mutex_init(&queue->lock, NULL);
    pthread_cond_init(&queue->changed, NULL);
    queue->filling = memory_resize(NULL, BATCH_BYTES, 1);
    queue->working = memory_resize(NULL, BATCH_BYTES, 1);
    queue->catalogue = language_in_force();
    queue->thread = thread_start(work, queue);
    if (!queue->thread) {
        work_queue_close(queue);
        return NULL;
    }
    return queue;
}

void work_queue_close(WorkQueue *queue) {
    if (!queue) {
        return;
    }
    pthread_mutex_lock(&queue->lock);
    queue->closing = true;
    pthread_cond_signal(&queue->changed);
    pthread_mutex_unlock(&queue->lock);
    if (queue->thread) {
        thread_join(queue->thread);
    }
    pthread_cond_destroy(&queue->changed);
    pthread_mutex_destroy(&queue->lock);
    free(queue->filling);
    free(queue->working);
    free(queue);
}

bool work_queue_add(WorkQueue *queue, WorkFunction *run, void *subject, const void *bytes,
                    size_t size) {
    if (!queue) {
        run(subject, bytes, size);
        return true;
    }
    JobHead head = {run, subject, size};
    pthread_mutex_lock(&queue->lock);
    bool fits = queue->used + sizeof head + size <= BATCH_BYTES - (size > 0 ? RESERVE_BYTES : 0);
    if (fits) {
        memcpy(queue->filling + queue->used, &head, sizeof head);
        if (size > 0) {
            memcpy(queue->filling + queue->used + sizeof head, bytes, size);
        }
        queue->used += sizeof head + size;
        pthread_cond_signal(&queue->changed);
    }
    pthread_mutex_unlock(&queue->lock);
    return fits;
}
