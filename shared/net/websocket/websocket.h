/* How both ends use a WebSocket: a binary message is a packet, and a text message sets up WebRTC.
 * TCP would deliver every packet however late, so those that cannot leave in time are dropped. */
#pragma once

#include "shared/net/packet_queue.h"

#define WEBSOCKET_PATH "/play"
#define WEBSOCKET_PROTOCOL "caveman"

enum {
    WEBSOCKET_TEXT_MAX_BYTES = 512,
    WEBSOCKET_READ_BYTES = 4096, /* at a time */
};

struct lws;

typedef struct {
    struct lws *wsi; /* the connection, to libwebsockets; NULL once it has closed */
    PacketQueue inbox, outbox;
    bool outbox_is_old;
    char text_in[WEBSOCKET_TEXT_MAX_BYTES + 1]; /* the newest that came, or "" */
    char text_out[WEBSOCKET_TEXT_MAX_BYTES + 1];
    uint8_t *message; /* the one that is arriving */
    size_t message_size, message_limit;
} WebSocket;

/* `message_limit` is the most that the other end may send at once. */
WebSocket websocket_make(struct lws *wsi, size_t message_limit);
void websocket_free(WebSocket *socket);

/* These hold the message until libwebsockets is next serviced. Text is never dropped. */
void websocket_send(WebSocket *socket, Packet packet);
void websocket_send_text(WebSocket *socket, const char *text);

/* The packets that are still held will be dropped as soon as there is a newer one. */
void websocket_age(WebSocket *socket);

bool websocket_has_unsent(const WebSocket *socket);

/* For libwebsockets' callbacks. False means that the connection must close. */
bool websocket_on_writable(WebSocket *socket);
bool websocket_on_receive(WebSocket *socket, const void *bytes, size_t size);
