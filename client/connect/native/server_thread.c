#include "client/connect/native/server_thread.h"

#include <stdatomic.h>

#include "server/loop.h"
#include "shared/base/memory.h"
#include "shared/platform/socket.h"
#include "shared/platform/thread.h"

enum {
    INTERFACES_MAX = 16
};

typedef struct {
    HostedServer hosted; /* first, so that a HostedServer points at its ServerThread */
    ServerLoop *loop;
    Thread *thread;
    atomic_bool stopping;
    /* The server fills `warning` only while this is false; the game reads it only while true. */
    atomic_bool has_warning;
    Error warning;
} ServerThread;

static void keep_warning(void *context, const Notice *notice) {
    ServerThread *thread = context;
    if (notice->kind == NOTICE_WARNING && !atomic_load(&thread->has_warning)) {
        error_format(&thread->warning, "%s", notice->reason);
        atomic_store(&thread->has_warning, true);
    }
}

static bool take_warning(HostedServer *hosted, Error *warning) {
    ServerThread *thread = (ServerThread *)hosted;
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

static void serve(void *context) {
    server_loop_run(((ServerThread *)context)->loop, is_stopping, context);
}

static void stop(HostedServer *hosted) {
    ServerThread *thread = (ServerThread *)hosted;
    atomic_store(&thread->stopping, true);
    thread_join(thread->thread);
    server_loop_close(thread->loop);
    free(thread);
}

static void list_addresses(HostedServer *hosted, const ServerOptions *options, uint16_t port) {
    Ip bound_to = options->bind_ip;
    Interface interfaces[INTERFACES_MAX];
    int count = ip_is_any(bound_to) ? platform_interfaces(interfaces, INTERFACES_MAX) : 0;
    for (int i = 0; i < count && hosted->invitation_count < INVITATIONS_MAX; i++) {
        if (!ip_is_loopback(interfaces[i].ip)) {
            hosted->invitations[hosted->invitation_count++] =
                address_of_endpoint((Endpoint){interfaces[i].ip, port});
        }
    }
    hosted->address =
        address_of_endpoint((Endpoint){ip_is_any(bound_to) ? IP_LOOPBACK : bound_to, port});
    if (options->url.host[0] || hosted->invitation_count == 0) {
        hosted->invitations[0] = options->url.host[0] ? options->url : hosted->address;
        hosted->invitation_count = 1;
    }
}

HostedServer *server_thread_start(const ServerConfig *config, Error *error) {
    ServerThread *thread = memory_alloc(1, sizeof *thread);
    thread->hosted = (HostedServer){.take_warning = take_warning, .close = stop};
    ServerConfig own = *config;
    own.handle_notice = keep_warning;
    own.context = thread;
    thread->loop =
        server_loop_open(&own, own.options.port == DEFAULT_PORT ? DEFAULT_PORT_COUNT : 1, error);
    if (thread->loop) {
        list_addresses(&thread->hosted, &own.options, (uint16_t)server_loop_port(thread->loop));
        thread->thread = thread_start(serve, thread);
        if (thread->thread) {
            return &thread->hosted;
        }
        error_format(error, "cannot start the server's thread; close some programs");
        server_loop_close(thread->loop);
    }
    free(thread);
    return NULL;
}
