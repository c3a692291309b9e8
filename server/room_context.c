#include "server/room_context.h"

#include "shared/base/log.h"

void context_announce(RoomContext *context, Notice notice) {
    if (!context->unlogged) {
        char text[sizeof(Error)];
        notice_text(&notice, text, sizeof text);
        log_message(notice.kind == NOTICE_WARNING ? "warning" : "info", "%s", text);
    }
    if (context->handle_notice) {
        context->handle_notice(context->notice_context, &notice);
    }
}

Stream context_begin_packet(RoomContext *context, MessageKind kind) {
    return message_begin(kind, context->packet, sizeof context->packet);
}

size_t context_send(RoomContext *context, int peer, Stream *packet) {
    size_t size = stream_finish(packet);
    if (size > 0) {
        context->listener->send(context->listener, peer, (Packet){context->packet, size});
    }
    return size;
}
