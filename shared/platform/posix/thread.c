#include "shared/platform/thread.h"

#include <pthread.h>

#include "shared/base/memory.h"

struct Thread {
    pthread_t id;
};

/* The new thread's own, since a Thread may be gone before it begins. */
typedef struct {
    void (*run)(void *context);
    void *context;
} Job;

static void *run_job(void *argument) {
    Job job = *(Job *)argument;
    free(argument);
    job.run(job.context);
    return NULL;
}

Thread *thread_start(void (*run)(void *context), void *context) {
    Thread *thread = memory_alloc(1, sizeof *thread);
    Job *job = memory_alloc(1, sizeof *job);
    *job = (Job){run, context};
    if (pthread_create(&thread->id, NULL, run_job, job) == 0) {
        return thread;
    }
    free(job);
    free(thread);
    return NULL;
}

void thread_join(Thread *thread) {
    pthread_join(thread->id, NULL);
    free(thread);
}

void thread_detach(Thread *thread) {
    pthread_detach(thread->id);
    free(thread);
}
