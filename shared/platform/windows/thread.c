/* Windows' own threads. Under wine, one of mingw's can hang if it is detached at once. */
#include "shared/platform/thread.h"

#include "shared/base/memory.h"
#include "shared/platform/windows/win32.h"

/* A Thread is its handle, and this is the new thread's own. */
typedef struct {
    void (*run)(void *context);
    void *context;
} Job;

static DWORD WINAPI run_job(void *argument) {
    Job job = *(Job *)argument;
    free(argument);
    job.run(job.context);
    return 0;
}

Thread *thread_start(void (*run)(void *context), void *context) {
    Job *job = memory_alloc(1, sizeof *job);
    *job = (Job){run, context};
    HANDLE thread = CreateThread(NULL, 0, run_job, job, 0, NULL);
    if (!thread) {
        free(job);
    }
    return thread;
}

void thread_join(Thread *thread) {
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}

void thread_detach(Thread *thread) {
    CloseHandle(thread);
}
