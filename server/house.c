#include "server/house.h"

#include "shared/base/log.h"

void house_announce(House *house, Notice notice) {
    if (!house->unlogged) {
        char text[sizeof(Error)];
        notice_text(&notice, text, sizeof text);
        log_message(notice.kind == NOTICE_WARNING ? "warning" : "info", "%s", text);
    }
    if (house->handle_notice) {
        house->handle_notice(house->context, &notice);
    }
}

Stream house_begin_packet(House *house, MessageKind kind) {
    return message_begin(kind, house->packet, sizeof house->packet);
}

size_t house_send(House *house, int peer, Stream *packet) {
    size_t size = stream_finish(packet);
    if (size > 0) {
        house->listener->send(house->listener, peer, (Packet){house->packet, size});
    }
    return size;
}
