#include "server/web/connection.h"

#include <libwebsockets.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/tcp.h"

enum {
    CHUNK_MAX_BYTES = 32 * 1024,
    GO_ON = 0, /* what a callback returns to libwebsockets */
    CLOSE = -1,
};

static void enter(HttpConnection *connection, ConnectionState state, int64_t patience) {
    connection->state = state;
    connection->deadline = platform_now_us() + patience;
}

/* A header that is too long reads as one that nothing matches. */
static const char *header(struct lws *wsi, enum lws_token_indexes name, char *text, int size) {
    return lws_hdr_copy(wsi, text, size, name) < 0 ? "?" : text;
}

static bool is_admitted(HttpConnection *connection) {
    char host[sizeof(AddressText)] = "";
    char origin[sizeof(AddressText)] = "";
    struct lws *wsi = connection->wsi;
    bool has_origin = lws_hdr_total_length(wsi, WSI_TOKEN_ORIGIN) > 0;
    return guard_admits(&connection->service->guard, header(wsi, WSI_TOKEN_HOST, host, sizeof host),
                        has_origin ? header(wsi, WSI_TOKEN_ORIGIN, origin, sizeof origin) : NULL,
                        &connection->asked);
}

/* Only the last entry is the proxy's own word. The visitor may have written those before it. */
static void believe_proxy(HttpConnection *connection) {
    char list[REQUEST_MAX_BYTES] = "";
    char last[sizeof(IpText)];
    if (ip_equal(connection->ip, connection->service->trusted_proxy) &&
        lws_hdr_copy(connection->wsi, list, sizeof list, WSI_TOKEN_X_FORWARDED_FOR) > 0) {
        const char *start = list + strlen(list);
        while (start > list && start[-1] != ',' && start[-1] != ' ') {
            start--;
        }
        if (text_trim(last, sizeof last, start)) {
            ip_parse(last, &connection->ip);
        }
    }
}

/* A proxy may or may not take off the path of --url. */
static const char *without_prefix(const HttpConnection *connection, const char *path) {
    const char *prefix = connection->service->guard.url.path;
    size_t size = strlen(prefix);
    return strncmp(path, prefix, size) == 0 && path[size] == '/' ? path + size : path;
}

static bool write_bytes(struct lws *wsi, const char *bytes, size_t size,
                        enum lws_write_protocol kind) {
    uint8_t buffer[LWS_PRE + CHUNK_MAX_BYTES];
    memcpy(buffer + LWS_PRE, bytes, size);
    return size == 0 || lws_write(wsi, buffer + LWS_PRE, size, kind) >= 0;
}

static int write_response(HttpConnection *connection) {
    const Response *response = &connection->response;
    if (!connection->head_sent && !write_bytes(connection->wsi, response->head,
                                               strlen(response->head), LWS_WRITE_HTTP_HEADERS)) {
        return CLOSE;
    }
    connection->head_sent = true;
    size_t left = response->body_size - connection->body_sent;
    size_t size = connection->service->chunk_bytes;
    size = size < CHUNK_MAX_BYTES ? size : CHUNK_MAX_BYTES;
    size = size < left ? size : left;
    if (!write_bytes(connection->wsi, response->body + connection->body_sent, size,
                     LWS_WRITE_HTTP) ||
        size == left) {
        return CLOSE; /* the library still sends what it has been given */
    }
    connection->body_sent += size;
    connection->service->wrote_chunk = true;
    lws_callback_on_writable(connection->wsi);
    return GO_ON;
}

static int respond(HttpConnection *connection, Response response) {
    connection->response = response;
    enter(connection, CONNECTION_ANSWERED, RESPONSE_PATIENCE_US);
    lws_set_timeout(connection->wsi, NO_PENDING_TIMEOUT, 0);
    return write_response(connection);
}

static int on_request(HttpConnection *connection, const char *path) {
    struct lws *wsi = connection->wsi;
    bool head_only = lws_hdr_total_length(wsi, WSI_TOKEN_HEAD_URI) > 0;
    char etags[256] = "";
    Response response;
    believe_proxy(connection);
    if (!is_admitted(connection)) {
        response = site_refusal(HTTP_FORBIDDEN);
    } else if (!head_only && lws_hdr_total_length(wsi, WSI_TOKEN_GET_URI) == 0) {
        response = site_refusal(HTTP_WRONG_METHOD);
    } else {
        response = site_respond(&connection->service->site, connection->ip,
                                without_prefix(connection, path),
                                header(wsi, WSI_TOKEN_HTTP_IF_NONE_MATCH, etags, sizeof etags));
    }
    response.body_size = head_only ? 0 : response.body_size;
    return respond(connection, response);
}

static int on_upgrade(HttpConnection *connection, const char *protocol) {
    char text[ADDRESS_PATH_SIZE + sizeof WEBSOCKET_PATH] = "";
    const char *path = header(connection->wsi, WSI_TOKEN_GET_URI, text, sizeof text);
    if (!text_matches(protocol, "websocket")) {
        return CLOSE;
    }
    believe_proxy(connection);
    bool admitted = is_admitted(connection);
    if (admitted && strcmp(without_prefix(connection, path), WEBSOCKET_PATH) == 0) {
        return GO_ON;
    }
    respond(connection, site_refusal(admitted ? HTTP_NOT_FOUND : HTTP_FORBIDDEN));
    return CLOSE;
}

static int on_message(HttpConnection *connection, const void *bytes, size_t size) {
    int64_t second = platform_now_us() / US_PER_SECOND;
    connection->messages = second == connection->second ? connection->messages + 1 : 1;
    connection->second = second;
    if (connection->messages > MESSAGES_PER_SECOND ||
        !websocket_on_receive(&connection->websocket, bytes, size)) {
        tcp_cut(connection->socket);
        return CLOSE;
    }
    return GO_ON;
}

static int on_websocket_writable(HttpConnection *connection) {
    WebSocket *websocket = &connection->websocket;
    if (!websocket_on_writable(websocket)) {
        return CLOSE;
    }
    return connection->state == CONNECTION_CLOSING && !websocket_has_unsent(websocket) ? CLOSE
                                                                                       : GO_ON;
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t size) {
    (void)user;
    HttpConnection *connection = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    if (!connection || connection->wsi != wsi) {
        return GO_ON;
    }
    bool is_asking = connection->state == CONNECTION_ASKING;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return is_asking ? on_request(connection, in) : CLOSE;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return is_asking ? on_upgrade(connection, in) : CLOSE;
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return connection->state == CONNECTION_ANSWERED ? write_response(connection) : GO_ON;
    case LWS_CALLBACK_ESTABLISHED:
        connection->websocket = websocket_make(wsi, CLIENT_SEALED_MAX_BYTES);
        connection->state = CONNECTION_OPENED;
        return GO_ON;
    case LWS_CALLBACK_RECEIVE:
        return on_message(connection, in, size);
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return on_websocket_writable(connection);
    case LWS_CALLBACK_WSI_DESTROY:
        connection->wsi = connection->websocket.wsi = NULL;
        return GO_ON;
    default:
        return GO_ON;
    }
}

const struct lws_protocols *const http_connection_protocols = (const struct lws_protocols[]){
    {.name = WEBSOCKET_PROTOCOL,
     .callback = on_event,
     .rx_buffer_size = WEBSOCKET_READ_BYTES,
     .tx_packet_size = SEALED_MAX_BYTES},
    {0},
};

HttpConnection *http_connection_adopt(Service *service, struct lws_vhost *vhost, Socket socket) {
    HttpConnection *connection = memory_alloc(1, sizeof *connection);
    *connection = (HttpConnection){.service = service, .socket = socket};
    enter(connection, CONNECTION_ASKING, REQUEST_PATIENCE_US);
    tcp_keep_fresh(socket);
    connection->wsi = lws_adopt_socket_vhost(vhost, (lws_sockfd_type)socket);
    if (connection->wsi) {
        lws_set_opaque_user_data(connection->wsi, connection);
    }
    return connection;
}

void http_connection_free(HttpConnection *connection) {
    websocket_free(&connection->websocket);
    free(connection->response.owned);
    free(connection);
}

bool http_connection_only_reads(const HttpConnection *connection) {
    return connection->state == CONNECTION_ASKING ||
           (connection->state == CONNECTION_PEER && !websocket_has_unsent(&connection->websocket));
}

void http_connection_close(HttpConnection *connection) {
    enter(connection, CONNECTION_CLOSING, CLOSING_PATIENCE_US);
    if (connection->wsi) {
        lws_callback_on_writable(connection->wsi);
    }
}

void http_connection_cut(HttpConnection *connection) {
    connection->state = CONNECTION_CUT;
    if (connection->wsi) {
        tcp_cut(connection->socket);
        lws_set_timeout(connection->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
    }
}
