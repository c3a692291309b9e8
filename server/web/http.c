#include "server/web/http.h"

#include <libwebsockets.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/platform/tcp.h"

enum {
    ACCEPTS_PER_TURN = 16,
    RESPONSE_BYTES_PER_TURN = 256 * 1024, /* shared by all */
    CONNECTIONS_MAX = HTTP_MAX_VISITORS + HTTP_MAX_PEERS + 2 * ACCEPTS_PER_TURN,
    /* libwebsockets does not say which sockets it waits to write to, so those are polled. */
    POLL_US = 10 * US_PER_MS,
    IDLE_POLL_US = 500 * US_PER_MS,
};

struct Http {
    Socket listening;
    int64_t listens_again_at;
    Service service;
    struct lws_context *context; /* NULL until the first visitor comes */
    struct lws_vhost *vhost;
    HttpConnection *connections[CONNECTIONS_MAX]; /* oldest first */
    int count;
    int64_t last_turn;
};

Http *http_open(Endpoint local, Service service) {
    Socket listening = tcp_listen(local);
    if (listening == NO_SOCKET) {
        return NULL;
    }
    Http *http = memory_alloc(1, sizeof *http);
    http->listening = listening;
    http->service = service;
    return http;
}

static bool start_library(Http *http) {
    struct lws_context_creation_info info = {.port = CONTEXT_PORT_NO_LISTEN_SERVER,
                                             .protocols = http_connection_protocols,
                                             .max_http_header_data = REQUEST_MAX_BYTES,
                                             .fd_limit_per_thread = CONNECTIONS_MAX + 8};
    lws_set_log_level(0, NULL);
    http->context = lws_create_context(&info);
    if (!http->context) {
        return false;
    }
    http->vhost = lws_get_vhost_by_name(http->context, "default");
    Guard *guard = &http->service.guard;
    snprintf(guard->machine, sizeof guard->machine, "%s", lws_canonical_hostname(http->context));
    text_lower(guard->machine);
    return true;
}

void http_close(Http *http) {
    if (http->context) {
        lws_context_destroy(http->context);
    }
    for (int i = 0; i < http->count; i++) {
        http_connection_free(http->connections[i]);
    }
    site_free(&http->service.site);
    socket_close(http->listening);
    free(http);
}

static bool is_visitor(const HttpConnection *connection) {
    return connection->state != CONNECTION_PEER && connection->state != CONNECTION_CUT;
}

/* If one address has most of the places, a single pass of Boyer and Moore's vote finds it. If none
 * has, the address that it finds is as good as any. */
static void make_room(Http *http) {
    int visitors = 0;
    int lead = 0;
    Ip greediest = IP_ANY;
    for (int i = 0; i < http->count; i++) {
        const HttpConnection *connection = http->connections[i];
        if (is_visitor(connection)) {
            visitors++;
            greediest = lead == 0 ? connection->ip : greediest;
            lead += ip_equal(connection->ip, greediest) ? 1 : -1;
        }
    }
    for (int i = 0; visitors >= HTTP_MAX_VISITORS && i < http->count; i++) {
        HttpConnection *connection = http->connections[i];
        if (is_visitor(connection) && ip_equal(connection->ip, greediest)) {
            http_connection_cut(connection);
            return;
        }
    }
}

/* False if it could take nobody. */
static bool accept_visitors(Http *http) {
    int accepted = 0;
    for (; accepted < ACCEPTS_PER_TURN && http->count < CONNECTIONS_MAX &&
           (http->context || start_library(http));
         accepted++) {
        Ip ip;
        Ip local_ip;
        Socket socket = tcp_accept(http->listening, &ip, &local_ip);
        if (socket == NO_SOCKET) {
            break;
        }
        make_room(http);
        HttpConnection *connection = http_connection_adopt(&http->service, http->vhost, socket);
        connection->ip = ip;
        connection->local_ip = local_ip;
        http->connections[http->count++] = connection;
    }
    return accepted > 0;
}

static void forget_closed(Http *http) {
    int kept = 0;
    for (int i = 0; i < http->count; i++) {
        HttpConnection *connection = http->connections[i];
        if (connection->wsi || connection->state == CONNECTION_PEER) {
            http->connections[kept++] = connection;
        } else {
            http_connection_free(connection);
        }
    }
    http->count = kept;
}

void http_flush(Http *http) {
    if (http->count == 0) {
        return;
    }
    http->last_turn = platform_now_us();
    int visitors = 0;
    for (int i = 0; i < http->count; i++) {
        HttpConnection *connection = http->connections[i];
        if (is_visitor(connection) && http->last_turn > connection->deadline) {
            http_connection_cut(connection);
        }
        visitors += is_visitor(connection);
    }
    http->service.chunk_bytes = (size_t)(RESPONSE_BYTES_PER_TURN / max_int(visitors, 1));
    http->service.wrote_chunk = false;
    lws_service(http->context, -1); /* which only looks, and does not wait */
    site_forget_status(&http->service.site);
    forget_closed(http);
}

void http_wait(Http *http, const Socket others[HTTP_OTHER_SOCKETS], int64_t timeout_us) {
    enum {
        LISTENING = HTTP_OTHER_SOCKETS,
        FIRST_CONNECTION
    };
    Socket sockets[FIRST_CONNECTION + CONNECTIONS_MAX];
    bool readable[FIRST_CONNECTION + CONNECTIONS_MAX];
    int64_t now = platform_now_us();
    memcpy(sockets, others, HTTP_OTHER_SOCKETS * sizeof *others);
    sockets[LISTENING] = now >= http->listens_again_at ? http->listening : NO_SOCKET;
    int count = FIRST_CONNECTION;
    int64_t poll_us = IDLE_POLL_US;
    for (int i = 0; i < http->count; i++) {
        const HttpConnection *connection = http->connections[i];
        if (connection->wsi && http_connection_only_reads(connection)) {
            sockets[count++] = connection->socket;
        } else {
            poll_us = http->service.wrote_chunk ? 0 : POLL_US;
        }
    }
    int64_t turn_due = http->last_turn + poll_us;
    platform_wait_which(sockets, count,
                        poll_us < IDLE_POLL_US ? min_int64(timeout_us, turn_due - now) : timeout_us,
                        readable);

    now = platform_now_us();
    if (readable[LISTENING] && !accept_visitors(http)) {
        http->listens_again_at = now + POLL_US; /* or being out of sockets would end all sleep */
    }
    if (now >= turn_due || memchr(&readable[LISTENING], true, (size_t)count - LISTENING)) {
        http_flush(http);
    }
}

HttpConnection *http_take_websocket(Http *http) {
    for (int i = 0; i < http->count; i++) {
        if (http->connections[i]->state == CONNECTION_OPENED) {
            http->connections[i]->state = CONNECTION_PEER;
            return http->connections[i];
        }
    }
    return NULL;
}
