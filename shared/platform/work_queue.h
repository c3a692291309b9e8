/* Jobs that may have to wait for a disk, done in order on a thread of their own. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct WorkQueue WorkQueue;
typedef void WorkFunction(void *subject, const void *bytes, size_t size);

/* NULL where there can be no thread. A NULL queue does each job at once. */
WorkQueue *work_queue_open(void);

/* Waits for the jobs that are left. */
void work_queue_close(WorkQueue *queue);

/* Copies the bytes, and never waits or allocates. False if the queue is full. Room is kept for jobs
 * without bytes, so one that ends what an earlier job began is not refused. */
bool work_queue_add(WorkQueue *queue, WorkFunction *run, void *subject, const void *bytes,
                    size_t size);
