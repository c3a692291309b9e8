#include "client/play/host_thread.h"

#include <pthread.h>
#include <stdatomic.h>

#include "shared/base/memory.h"

struct HostThread {
    Host *host;
    int port;
    pthread_t thread;
    atomic_bool stopping;
    /* The server fills `warning` only while this is false; the game reads it only while true. */
    atomic_bool has_warning;
    Error warning;
};

static void keep_warning(void *context, const Notice *notice) {
    HostThread *thread = context;
    if (notice->kind == NOTICE_WARNING && !atomic_load(&thread->has_warning)) {
        error_format(&thread->warning, "%s", notice->reason);
        atomic_store(&thread->has_warning, true);
    }
}

bool host_thread_take_warning(HostThread *thread, Error *warning) {
    if (!atomic_load(&thread->has_warning)) {
        return false;
    }
    *warning = thread->warning;
    atomic_store(&thread->has_warning, false);
    return true;
}

static bool is_stopping(void *context) {
    return atomic_load(&((HostThread *)context)->stopping);
}

static void *serve(void *context) {
    host_run(((HostThread *)context)->host, is_stopping, context);
    return NULL;
}

HostThread *host_thread_start(const ServerConfig *config, Error *error) {
    HostThread *thread = memory_alloc(1, sizeof *thread);
    ServerConfig own = *config;
    own.handle_notice = keep_warning;
    own.context = thread;
    thread->host =
        host_open(&own, own.options.port == DEFAULT_PORT ? DEFAULT_PORT_COUNT : 1, error);
    if (thread->host) {
        thread->port = host_port(thread->host);
        if (pthread_create(&thread->thread, NULL, serve, thread) == 0) {
            return thread;
        }
        error_format(error, "cannot start the server's thread; close some programs");
        host_close(thread->host);
    }
    free(thread);
    return NULL;
}

void host_thread_stop(HostThread *thread) {
    if (thread) {
        atomic_store(&thread->stopping, true);
        pthread_join(thread->thread, NULL);
        host_close(thread->host);
        free(thread);
    }
}

int host_thread_port(const HostThread *thread) {
    return thread->port;
}
