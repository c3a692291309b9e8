#include "server/loop.h"

#include <stdatomic.h>
#include <string.h>

#include "server/secret.h"
#include "server/web/listener.h"
#include "shared/base/log.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/net/enet/listener.h"
#include "shared/net/forward/forwarder.h"
#include "shared/net/merged_listener.h"
#include "shared/net/secure/identity.h"
#include "shared/net/secure/listener.h"
#include "shared/platform/time.h"
#include "shared/replay/recorder.h"
#include "shared/wire/fingerprint.h"

enum {
    LONGEST_SLEEP_US = 600 * US_PER_MS,
    FREE_PORT_TRIES = 8,
    INTERFACES_MAX = 16,
};

struct ServerLoop {
    Listener *udp;
    Listener *web, *merged; /* both NULL without a TCP port */
    Listener *secure;       /* on top of them all */
    KeyPair identity;
    KeyText key;
    Server *server;
    Socket also_wakes;
    Ip bind_ip;
    Address url;
    NoticeHandler *handle_notice; /* or NULL */
    void *context;
    char secret[SECRET_LETTERS + 1];
    atomic_bool invited;
    _Atomic(Forwarder *) forwarder; /* or NULL */
};

static bool describe(void *context, Ip asker, int first_room, ServerInfo *info) {
    const ServerLoop *loop = context;
    if (!server_may_list(loop->server, asker)) {
        return false;
    }
    server_describe(loop->server, first_room, info);
    memcpy(info->key, loop->key.text, sizeof info->key);
    return true;
}

static Listener *listen_on_free_port(const ServerOptions *options, int port_count, Error *error) {
    for (int i = 0; i < port_count; i++) {
        Error later;
        Endpoint local = {options->bind_ip, (uint16_t)(options->port + i)};
        Listener *listener =
            udp_listener_open(local, server_peers_needed(options->rooms), i ? &later : error);
        if (listener) {
            return listener;
        }
    }
    return NULL;
}

static Listener *listen_for_browsers(ServerLoop *loop, const ServerOptions *options, Error *error) {
    WebConfig config = {.local = {loop->bind_ip, (uint16_t)udp_listener_port(loop->udp)},
                        .udp = loop->udp,
                        .url = loop->url,
                        .trusted_proxy = options->trusted_proxy,
                        .page = &page_assets,
                        .describe = describe,
                        .context = loop};
    return web_listener_open(&config, error);
}

/* Only the UDP port is needed. If the TCP port cannot be had, `error` says why all the same. */
static bool open_ports(ServerLoop *loop, const ServerOptions *options, int port_count,
                       Error *error) {
    for (int tries = 1;; tries++) {
        loop->udp = listen_on_free_port(options, port_count, error);
        loop->web = loop->udp && options->web ? listen_for_browsers(loop, options, error) : NULL;
        bool may_change_port = options->port == 0 && tries < FREE_PORT_TRIES;
        if (!loop->udp || !options->web || loop->web || !may_change_port) {
            loop->merged = loop->web ? merged_listener_new(loop->udp, loop->web) : NULL;
            return loop->udp;
        }
        udp_listener_close(loop->udp);
    }
}

static void warn(const ServerLoop *loop, const Error *warning) {
    if (!warning->text[0]) {
        return;
    }
    log_warning("%s", warning->text);
    if (loop->handle_notice) {
        loop->handle_notice(loop->context, &(Notice){NOTICE_WARNING, .warning = warning});
    }
}

static void loop_free(ServerLoop *loop) {
    if (loop->secure) {
        secure_listener_free(loop->secure);
    }
    key_pair_free(&loop->identity);
    if (loop->web) {
        merged_listener_free(loop->merged);
        web_listener_close(loop->web);
    }
    if (loop->udp) {
        udp_listener_close(loop->udp);
    }
    forwarder_stop(loop->forwarder);
    free(loop);
}

static void prepare_files(ServerLoop *loop, const ServerConfig *config) {
    const ServerOptions *options = &config->options;
    Error warning = {.text = ""};
    loop->identity = identity_load(options->state, &warning);
    loop->key = identity_text(loop->identity.public_key);
    warn(loop, &warning);
    /* A host may invite the internet later, when the tick must not wait for the disk. */
    bool needs_secret = options->public || !ticket_is_none(&config->host_ticket);
    if (!secret_choose(loop->secret, needs_secret ? options->state : NULL, &warning)) {
        warn(loop, &warning);
    }
    if (!recorder_try_folder(options->record_folder, &warning)) {
        warn(loop, &warning);
    }
}

ServerLoop *server_loop_open(const ServerConfig *config, int port_count, Error *error) {
    const ServerOptions *options = &config->options;
    ServerLoop *loop = memory_alloc(1, sizeof *loop);
    *loop = (ServerLoop){.also_wakes = NO_SOCKET,
                         .bind_ip = options->bind_ip,
                         .url = options->url,
                         .handle_notice = config->handle_notice,
                         .context = config->context,
                         .invited = options->public};
    Error port_error = {0};
    if (open_ports(loop, options, port_count, &port_error)) {
        Build build = build_of(protocol_fingerprint(config->rules_fingerprint));
        loop->secure =
            secure_listener_new(loop->web ? loop->merged : loop->udp, &loop->identity, build);
        ServerConfig real = *config;
        real.in_real_time = true;
        loop->server = server_new(&real, loop->secure, error);
    } else {
        *error = port_error;
    }
    if (!loop->server) {
        loop_free(loop);
        return NULL;
    }
    if (options->web && !loop->web) {
        warn(loop, &port_error);
    }
    prepare_files(loop, config);
    if (options->discovery) {
        udp_listener_answer_searches(loop->udp, describe, loop);
    }
    return loop;
}

void server_loop_close(ServerLoop *loop) {
    server_free(loop->server);
    loop_free(loop);
}

Address server_loop_address(const ServerLoop *loop) {
    Ip ip = ip_is_any(loop->bind_ip) ? IP_LOOPBACK : loop->bind_ip;
    Address address = address_of_endpoint((Endpoint){ip, (uint16_t)udp_listener_port(loop->udp)});
    memcpy(address.fragment.key, loop->key.text, sizeof loop->key.text);
    return address;
}

int server_loop_invitations(const ServerLoop *loop, Address *invitations, int capacity) {
    Address own = server_loop_address(loop);
    bool has_url = loop->url.host[0];
    Interface interfaces[INTERFACES_MAX];
    int interface_count =
        !has_url && ip_is_any(loop->bind_ip) ? platform_interfaces(interfaces, INTERFACES_MAX) : 0;
    int count = 0;
    for (int i = 0; i < interface_count && count < capacity; i++) {
        if (!ip_is_loopback(interfaces[i].ip)) {
            invitations[count++] = address_of_endpoint((Endpoint){interfaces[i].ip, own.port});
        }
    }
    if (count == 0) {
        invitations[count++] = has_url ? loop->url : own;
    }
    for (int i = 0; i < count; i++) {
        invitations[i].fragment = own.fragment;
    }
    return count;
}

bool server_loop_has_web(const ServerLoop *loop) {
    return loop->web;
}

bool server_loop_serves_page(const ServerLoop *loop) {
    return loop->web && page_assets.count > 0;
}

Server *server_loop_server(const ServerLoop *loop) {
    return loop->server;
}

void server_loop_invite_internet(ServerLoop *loop) {
    loop->invited = true;
}

Forwarding server_loop_forwarding(const ServerLoop *loop) {
    const Forwarder *forwarder = loop->forwarder;
    return forwarder ? forwarder_look(forwarder)
                     : (Forwarding){.state = loop->invited ? FORWARDING_ASKING : FORWARDING_OFF};
}

ForwardingText server_loop_forwarding_text(const ServerLoop *loop, Forwarding forwarding) {
    Address own = server_loop_address(loop);
    return forwarding_text(forwarding, &own, loop->secret);
}

/* The secret is demanded before the port opens. */
static void start_forwarding(ServerLoop *loop) {
    server_set_secret(loop->server, loop->secret);
    Endpoint local = {loop->bind_ip, (uint16_t)udp_listener_port(loop->udp)};
    loop->forwarder = forwarder_start(local, loop->web);
    if (!loop->forwarder) {
        Error warning;
        error_format(&warning, "cannot start a thread to ask the router; close some programs");
        warn(loop, &warning);
        loop->invited = false;
    }
}

void server_loop_wake_for(ServerLoop *loop, Socket socket) {
    loop->also_wakes = socket;
}

/* The system notes when each datagram comes, so a busy server need wake only for its tick. */
static void sleep_until_due(ServerLoop *loop) {
    int64_t due = server_next_due(loop->server);
    bool tick_is_enough = due != INT64_MAX && udp_listener_can_wait(loop->udp);
    Socket sockets[] = {tick_is_enough ? NO_SOCKET : udp_listener_socket(loop->udp),
                        loop->also_wakes};
    int64_t wait = clamp_int64(due - platform_now_us(), 0, LONGEST_SLEEP_US);
    if (loop->web) {
        web_listener_wait(loop->web, sockets, wait);
    } else {
        platform_wait(sockets, COUNT_OF(sockets), wait);
    }
}

void server_loop_run(ServerLoop *loop, bool (*should_stop)(void *context), void *context) {
    while (!should_stop(context) && !server_is_finished(loop->server)) {
        if (loop->invited && !loop->forwarder) {
            start_forwarding(loop);
        }
        sleep_until_due(loop);
        server_update(loop->server, platform_now_us());
    }
}
