#include "shared/net/websocket/websocket.h"

#include <libwebsockets.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/tcp.h"

enum {
    OUTBOX_BYTES = SEALED_MAX_BYTES + 4096
};

WebSocket websocket_make(struct lws *wsi, size_t message_limit) {
    tcp_keep_fresh((Socket)lws_get_socket_fd(wsi));
    return (WebSocket){.wsi = wsi,
                       .inbox = packet_queue_make(message_limit + (size_t)2 * WEBSOCKET_READ_BYTES),
                       .outbox = packet_queue_make(OUTBOX_BYTES),
                       .message = memory_resize(NULL, message_limit, 1),
                       .message_limit = message_limit};
}

void websocket_free(WebSocket *socket) {
    packet_queue_free(&socket->inbox);
    packet_queue_free(&socket->outbox);
    free(socket->message);
    *socket = (WebSocket){0};
}

void websocket_send(WebSocket *socket, Packet packet) {
    if (!socket->wsi) {
        return;
    }
    if (socket->outbox_is_old) {
        packet_queue_clear(&socket->outbox);
        socket->outbox_is_old = false;
    }
    packet_queue_add(&socket->outbox, packet);
    lws_callback_on_writable(socket->wsi);
}

void websocket_send_text(WebSocket *socket, const char *text) {
    if (socket->wsi) {
        snprintf(socket->text_out, sizeof socket->text_out, "%s", text);
        lws_callback_on_writable(socket->wsi);
    }
}

void websocket_age(WebSocket *socket) {
    socket->outbox_is_old = true;
}

bool websocket_has_unsent(const WebSocket *socket) {
    return socket->wsi && (socket->text_out[0] || !packet_queue_is_empty(&socket->outbox) ||
                           lws_partial_buffered(socket->wsi));
}

static bool write_next(WebSocket *socket) {
    uint8_t frame[LWS_PRE + SEALED_MAX_BYTES]; /* the library puts its header before the bytes */
    Packet message = {(uint8_t *)socket->text_out, strlen(socket->text_out)};
    bool is_text = message.size > 0;
    if (!is_text && !packet_queue_take(&socket->outbox, &message)) {
        return true;
    }
    memcpy(frame + LWS_PRE, message.bytes, message.size);
    socket->text_out[0] = '\0';
    return lws_write(socket->wsi, frame + LWS_PRE, message.size,
                     is_text ? LWS_WRITE_TEXT : LWS_WRITE_BINARY) >= 0;
}

bool websocket_on_writable(WebSocket *socket) {
    do {
        if (!write_next(socket)) {
            return false;
        }
    } while (websocket_has_unsent(socket) && !lws_send_pipe_choked(socket->wsi));
    if (websocket_has_unsent(socket)) {
        lws_callback_on_writable(socket->wsi);
    }
    return true;
}

bool websocket_on_receive(WebSocket *socket, const void *bytes, size_t size) {
    bool is_text = !lws_frame_is_binary(socket->wsi);
    size_t total = socket->message_size + size;
    if (total > socket->message_limit || (is_text && total > WEBSOCKET_TEXT_MAX_BYTES)) {
        return false;
    }
    if (size > 0) {
        memcpy(socket->message + socket->message_size, bytes, size);
    }
    bool is_whole = lws_is_final_fragment(socket->wsi);
    socket->message_size = is_whole ? 0 : total;
    if (is_whole && is_text) {
        memcpy(socket->text_in, socket->message, total);
        socket->text_in[total] = '\0';
    } else if (is_whole) {
        packet_queue_add(&socket->inbox, (Packet){socket->message, total});
    }
    return true;
}
