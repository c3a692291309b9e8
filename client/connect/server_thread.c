#include "client/connect/server_thread.h"

#include <pthread.h>
#include <stdatomic.h>

#include "shared/base/memory.h"

struct ServerThread {
    ServerLoop *loop;
    int port;
    pthread_t thread;
    atomic_bool stopping;
    /* The server fills `warning` only while this is false; the game reads it only while true. */
    atomic_bool has_warning;
    Error warning;
};

static void keep_warning(void *context, const Notice *notice) {
    ServerThread *thread = context;
    if (notice->kind == NOTICE_WARNING && !atomic_load(&thread->has_warning)) {
        error_format(&thread->warning, "%s", notice->reason);
        atomic_store(&thread->has_warning, true);
    }
}

bool server_thread_take_warning(ServerThread *thread, Error *warning) {
    if (!atomic_load(&thread->has_warning)) {
        return false;
    }
    *warning = thread->warning;
    atomic_store(&thread->has_warning, false);
    return true;
}

static bool is_stopping(void *context) {
    return atomic_load(&((ServerThread *)context)->stopping);
}

static void *serve(void *context) {
    server_loop_run(((ServerThread *)context)->loop, is_stopping, context);
    return NULL;
}

ServerThread *server_thread_start(const ServerConfig *config, Error *error) {
    ServerThread *thread = memory_alloc(1, sizeof *thread);
    ServerConfig own = *config;
    own.handle_notice = keep_warning;
    own.context = thread;
    thread->loop =
        server_loop_open(&own, own.options.port == DEFAULT_PORT ? DEFAULT_PORT_COUNT : 1, error);
    if (thread->loop) {
        thread->port = server_loop_port(thread->loop);
        if (pthread_create(&thread->thread, NULL, serve, thread) == 0) {
            return thread;
        }
        error_format(error, "cannot start the server's thread; close some programs");
        server_loop_close(thread->loop);
    }
    free(thread);
    return NULL;
}

void server_thread_stop(ServerThread *thread) {
    if (thread) {
        atomic_store(&thread->stopping, true);
        pthread_join(thread->thread, NULL);
        server_loop_close(thread->loop);
        free(thread);
    }
}

int server_thread_port(const ServerThread *thread) {
    return thread->port;
}
