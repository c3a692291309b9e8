/* Threads. */
#pragma once

typedef struct Thread Thread;

/* NULL if none can be started. */
Thread *thread_start(void (*run)(void *context), void *context);

/* Call one of these, once. The first waits for the thread to end; the second lets it run on. */
void thread_join(Thread *thread);
void thread_detach(Thread *thread);
