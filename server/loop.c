#include "server/loop.h"

#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/net/enet/listener.h"
#include "shared/platform/socket.h"
#include "shared/platform/time.h"

enum {
    LONGEST_SLEEP_US = 600 * US_PER_MS
};

struct ServerLoop {
    Listener *listener;
    Server *server;
};

static void describe(void *server, int first_room, ServerInfo *info) {
    server_describe(server, first_room, info);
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

ServerLoop *server_loop_open(const ServerConfig *config, int port_count, Error *error) {
    Listener *listener = listen_on_free_port(&config->options, port_count, error);
    if (!listener) {
        return NULL;
    }
    Server *server = server_new(config, listener, error);
    if (!server) {
        udp_listener_close(listener);
        return NULL;
    }
    if (config->options.discovery) {
        udp_listener_answer_searches(listener, describe, server);
    }
    ServerLoop *loop = memory_alloc(1, sizeof *loop);
    *loop = (ServerLoop){listener, server};
    return loop;
}

void server_loop_close(ServerLoop *loop) {
    server_free(loop->server);
    udp_listener_close(loop->listener);
    free(loop);
}

int server_loop_port(const ServerLoop *loop) {
    return udp_listener_port(loop->listener);
}

void server_loop_run(ServerLoop *loop, bool (*should_stop)(void *context), void *context) {
    Socket socket = udp_listener_socket(loop->listener);
    while (!should_stop(context) && !server_is_finished(loop->server)) {
        /* Waking for each packet, and not only for the tick, is what times its arrival. */
        int64_t wait = server_next_due(loop->server) - platform_now_us();
        platform_wait(&socket, 1, clamp_int64(wait, 0, LONGEST_SLEEP_US));
        server_update(loop->server, platform_now_us());
    }
}
