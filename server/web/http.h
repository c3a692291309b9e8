/* The server's TCP port and the connections on it. It runs in the server's own thread, so each turn
 * does a bounded amount of work, and nothing waits for a visitor. Private to this folder. */
#pragma once

#include "server/web/connection.h"

enum {
    /* Besides the peers. At the limit, a newcomer takes the place of the oldest from the address
     * that has most of them. */
    HTTP_MAX_VISITORS = 256,
    HTTP_MAX_PEERS = 512,
    HTTP_OTHER_SOCKETS = 2,
};

typedef struct Http Http;

/* Takes over the service's site. NULL on failure, when errno says why. */
Http *http_open(Endpoint local, Service service);
void http_close(Http *http);

/* Sleeps until there is something to do here or to read from one of the `others`, and takes a turn
 * if it is here. */
void http_wait(Http *http, const Socket others[HTTP_OTHER_SOCKETS], int64_t timeout_us);

/* Takes a turn now, to send what the WebSockets hold. */
void http_flush(Http *http);

/* A WebSocket that has just opened, or NULL. It is the caller's until http_connection_close. */
HttpConnection *http_take_websocket(Http *http);
