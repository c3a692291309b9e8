/* One TCP connection: it brings one request, and then gets a response or becomes a WebSocket.
 * Private to this folder. */
#pragma once

#include "server/web/guard.h"
#include "server/web/site.h"
#include "shared/net/websocket/websocket.h"
#include "shared/platform/time.h"

enum {
    REQUEST_MAX_BYTES = 8192,
    REQUEST_PATIENCE_US = 5 * US_PER_SECOND,
    RESPONSE_PATIENCE_US = 60 * US_PER_SECOND,
    CLOSING_PATIENCE_US = 2 * US_PER_SECOND,
    MESSAGES_PER_SECOND = 1000, /* on a WebSocket, where a player sends 60 */
};

typedef enum {
    CONNECTION_ASKING,
    CONNECTION_ANSWERED, /* the response is on its way */
    CONNECTION_OPENED,   /* a WebSocket that no peer has taken yet */
    CONNECTION_PEER,
    CONNECTION_CLOSING, /* its last bytes are on their way */
    CONNECTION_CUT,
} ConnectionState;

/* What the connections of a server share. */
typedef struct {
    Guard guard;
    Site site;
    Ip trusted_proxy;
    size_t chunk_bytes; /* how much of a response may be written in one turn */
    bool wrote_chunk;
} Service;

typedef struct {
    Service *service;
    ConnectionState state;
    struct lws *wsi; /* NULL once the socket is closed */
    Socket socket;
    Ip ip, local_ip;  /* behind a trusted proxy, `ip` becomes that of its visitor */
    Address asked;    /* where the visitor believes the server to be */
    int64_t deadline; /* for all but a peer */

    Response response;
    bool head_sent;
    size_t body_sent;

    WebSocket websocket;
    int64_t second; /* in which `messages` came */
    int messages;
} HttpConnection;

struct lws_vhost;
struct lws_protocols;

/* What libwebsockets must be set up with. */
extern const struct lws_protocols *const http_connection_protocols;

/* Takes over the socket. The connection is done with once it has no `wsi` and is no peer's. */
HttpConnection *http_connection_adopt(Service *service, struct lws_vhost *vhost, Socket socket);
void http_connection_free(HttpConnection *connection);

/* Whether all that it waits for is something to read. If not, it must be polled. */
bool http_connection_only_reads(const HttpConnection *connection);

/* Closes a WebSocket once what it holds is sent. */
void http_connection_close(HttpConnection *connection);

/* Closes it without a word, when libwebsockets is next serviced. */
void http_connection_cut(HttpConnection *connection);
