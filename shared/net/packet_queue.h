/* Packets that wait their turn, in a fixed amount of memory. */
#pragma once

#include "shared/net/link.h"

typedef struct {
    uint8_t *bytes;
    size_t capacity;
    size_t start, end;
} PacketQueue;

/* Each packet takes two bytes more than its size. */
PacketQueue packet_queue_make(size_t capacity);
void packet_queue_free(PacketQueue *queue);

/* A packet that does not fit is lost, as on a network. Room is won back when the queue empties. */
void packet_queue_add(PacketQueue *queue, Packet packet);

/* The bytes hold until the next packet is added. */
bool packet_queue_take(PacketQueue *queue, Packet *packet);

static inline bool packet_queue_is_empty(const PacketQueue *queue) {
    return queue->start == queue->end;
}

static inline void packet_queue_clear(PacketQueue *queue) {
    queue->start = queue->end = 0;
}
