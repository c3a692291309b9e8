/* A client's end of a real connection, over a WebSocket. */
#pragma once

#include "shared/net/address.h"
#include "shared/net/link.h"
#include "shared/platform/socket.h"

typedef enum {
    WEBSOCKET_CLOSED,
    WEBSOCKET_OPENING, /* which goes on only within `receive` and `send` */
    WEBSOCKET_OPEN,
} WebSocketState;

/* `ip` is that of the address's host. It costs next to nothing until it first connects. */
Link *websocket_link_new(const Address *server, Ip ip);
void websocket_link_free(Link *base);

WebSocketState websocket_link_state(const Link *base);
void websocket_link_close(Link *base);

/* The socket to wait on; NO_SOCKET unless the link is open. */
Socket websocket_link_socket(const Link *base);
