#include "shared/platform/work_queue.h"

WorkQueue *work_queue_open(void) {
    return NULL;
}

void work_queue_close(WorkQueue *queue) {
    (void)queue;
}

bool work_queue_add(WorkQueue *queue, WorkFunction *run, void *subject, const void *bytes,
                    size_t size) {
    (void)queue;
    run(subject, bytes, size);
    return true;
}
