#include "shared/net/packet_queue.h"

#include <string.h>

#include "shared/base/memory.h"

PacketQueue packet_queue_make(size_t capacity) {
    return (PacketQueue){.bytes = memory_resize(NULL, capacity, 1), .capacity = capacity};
}

void packet_queue_free(PacketQueue *queue) {
    free(queue->bytes);
    *queue = (PacketQueue){0};
}

void packet_queue_add(PacketQueue *queue, Packet packet) {
    uint16_t size = (uint16_t)packet.size;
    if (packet.size > SEALED_MAX_BYTES || sizeof size + size > queue->capacity - queue->end) {
        return;
    }
    memcpy(queue->bytes + queue->end, &size, sizeof size);
    memcpy(queue->bytes + queue->end + sizeof size, packet.bytes, size);
    queue->end += sizeof size + size;
}

bool packet_queue_take(PacketQueue *queue, Packet *packet) {
    if (packet_queue_is_empty(queue)) {
        return false;
    }
    uint16_t size = 0;
    memcpy(&size, queue->bytes + queue->start, sizeof size);
    *packet = (Packet){queue->bytes + queue->start + sizeof size, size};
    queue->start += sizeof size + size;
    if (packet_queue_is_empty(queue)) {
        packet_queue_clear(queue);
    }
    return true;
}
