#include "client/connect/native/server_thread.h"

#include <stdatomic.h>

#include "server/loop.h"
#include "server/secret.h"
#include "shared/base/log.h"
#include "shared/base/memory.h"
#include "shared/net/forward/forwarder.h"
#include "shared/platform/socket.h"
#include "shared/platform/thread.h"

typedef struct {
    HostedServer hosted; /* first, so that a HostedServer points at its ServerThread */
    ServerLoop *loop;
    Thread *thread;
    atomic_bool stopping;
    /* The server fills `warning` only while this is false; the game reads it only while true. */
    atomic_bool has_warning;
    Error warning;
    ServerOptions options; /* for its address and its secret, which never change */
    atomic_bool invited;
    _Atomic(Forwarder *) forwarder; /* the server's thread starts it */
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

static void warn(ServerThread *thread, const char *text) {
    log_warning("%s", text);
    keep_warning(thread, &(Notice){NOTICE_WARNING, .reason = text});
}

static void invite_internet(HostedServer *hosted) {
    ((ServerThread *)hosted)->invited = true;
}

static ForwardingState forwarding(HostedServer *hosted, ForwardingText *text) {
    ServerThread *thread = (ServerThread *)hosted;
    const Forwarder *forwarder = thread->forwarder;
    Forwarding now = {.state = thread->invited ? FORWARDING_ASKING : FORWARDING_OFF};
    now = forwarder ? forwarder_look(forwarder) : now;
    *text = forwarding_text(now, &hosted->address, thread->options.secret);
    return now.state;
}

/* The secret is demanded before the port opens. */
static void start_forwarding(ServerThread *thread) {
    server_set_secret(server_loop_server(thread->loop), thread->options.secret);
    Endpoint local = {thread->options.bind_ip, thread->hosted.address.port};
    thread->forwarder = forwarder_start(local, server_loop_has_web(thread->loop));
    if (!thread->forwarder) {
        thread->invited = false;
        warn(thread, "cannot start a thread to ask the router; close some programs");
    }
}

/* What is done between ticks. True when it is time to stop. */
static bool attend(void *context) {
    ServerThread *thread = context;
    if (thread->invited && !thread->forwarder) {
        start_forwarding(thread);
    }
    return thread->stopping;
}

static void serve(void *context) {
    server_loop_run(((ServerThread *)context)->loop, attend, context);
}

static void stop(HostedServer *hosted) {
    ServerThread *thread = (ServerThread *)hosted;
    atomic_store(&thread->stopping, true);
    thread_join(thread->thread);
    server_loop_close(thread->loop);
    forwarder_stop(thread->forwarder);
    free(thread);
}

static void prepare(ServerThread *thread, const ServerOptions *options) {
    thread->options = *options;
    thread->invited = options->public;
    Error warning;
    if (!secret_choose(&thread->options, &warning)) {
        warn(thread, warning.text);
    }
    if (!server_options_check_record(options, &warning)) {
        warn(thread, warning.text);
    }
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
    own.in_real_time = true;
    thread->loop =
        server_loop_open(&own, own.options.port == DEFAULT_PORT ? DEFAULT_PORT_COUNT : 1, error);
    if (thread->loop) {
        HostedServer *hosted = &thread->hosted;
        hosted->address = server_loop_address(thread->loop);
        hosted->invitation_count =
            server_loop_invitations(thread->loop, hosted->invitations, INVITATIONS_MAX);
        hosted->serves_page = server_loop_serves_page(thread->loop);
        hosted->firewall_asks = platform_firewall_asks() && !ip_is_loopback(own.options.bind_ip);
        prepare(thread, &own.options);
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
