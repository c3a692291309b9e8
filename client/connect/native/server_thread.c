#include "client/connect/native/server_thread.h"

#include <stdatomic.h>

#include "server/loop.h"
#include "shared/base/language.h"
#include "shared/base/memory.h"
#include "shared/platform/socket.h"
#include "shared/platform/thread.h"

typedef struct {
    HostedServer hosted; /* first, so that a HostedServer points at its ServerThread */
    ServerLoop *loop;
    Thread *thread;
    const Catalogue *catalogue; /* the host's, who reads the warnings */
    atomic_bool stopping;
    /* The server fills `warning` only while this is false; the game reads it only while true. */
    atomic_bool has_warning;
    Error warning;
} ServerThread;

static void keep_warning(void *context, const Notice *notice) {
    ServerThread *thread = context;
    if (notice->kind == NOTICE_WARNING && !atomic_load(&thread->has_warning)) {
        thread->warning = *notice->warning;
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

static void invite_internet(HostedServer *hosted) {
    server_loop_invite_internet(((ServerThread *)hosted)->loop);
}

static ForwardingState forwarding(HostedServer *hosted, ForwardingText *text) {
    const ServerLoop *loop = ((ServerThread *)hosted)->loop;
    Forwarding now = server_loop_forwarding(loop);
    *text = server_loop_forwarding_text(loop, now);
    return now.state;
}

static bool is_stopping(void *thread) {
    return ((ServerThread *)thread)->stopping;
}

static void serve(void *context) {
    ServerThread *thread = context;
    language_use(thread->catalogue);
    server_loop_run(thread->loop, is_stopping, thread);
}

static void stop(HostedServer *hosted) {
    ServerThread *thread = (ServerThread *)hosted;
    atomic_store(&thread->stopping, true);
    thread_join(thread->thread);
    server_loop_close(thread->loop);
    free(thread);
}

HostedServer *server_thread_start(const ServerConfig *config, Error *error) {
    ServerThread *thread = memory_alloc(1, sizeof *thread);
    thread->hosted = (HostedServer){.take_warning = take_warning,
                                    .invite_internet = invite_internet,
                                    .forwarding = forwarding,
                                    .close = stop};
    ServerConfig own = *config;
    own.handle_notice = keep_warning;
    own.context = thread;
    thread->loop =
        server_loop_open(&own, own.options.port == DEFAULT_PORT ? DEFAULT_PORT_COUNT : 1, error);
    if (thread->loop) {
        HostedServer *hosted = &thread->hosted;
        hosted->address = server_loop_address(thread->loop);
        hosted->invitation_count =
            server_loop_invitations(thread->loop, hosted->invitations, INVITATIONS_MAX);
        hosted->levels = server_levels(server_loop_server(thread->loop));
        hosted->serves_page = server_loop_serves_page(thread->loop);
        hosted->firewall_asks = platform_firewall_asks() && !ip_is_loopback(own.options.bind_ip);
        thread->catalogue = language_in_force();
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
