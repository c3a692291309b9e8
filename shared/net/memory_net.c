#include "shared/net/memory_net.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/hash.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"

enum {
    QUEUE_BYTES = 4 * PACKET_MAX_BYTES,
    DATAGRAM_BYTES = 1200, /* as on the real links */
    NO_PEER = -1,
};

typedef struct {
    int64_t arrival;
    size_t size;
    int peer;
} Envelope;

/* Envelopes, each followed by its packet, in order of arrival. */
typedef struct {
    size_t used;
    uint8_t bytes[QUEUE_BYTES];
} Queue;

typedef struct {
    Link link; /* first, so that a Link points at its MemoryLink */
    MemoryNet *net;
    int index;
    LinkConditions conditions;
    bool connecting;
    int peer;
    Queue inbox;
    uint8_t received[PACKET_MAX_BYTES];
} MemoryLink;

typedef struct {
    bool open;
    MemoryLink *link; /* NULL once the client has gone, which the server is not told */
} PeerSlot;

struct MemoryNet {
    Listener listener; /* first, as above */
    int64_t now;
    uint64_t random;
    MemoryLink **links; /* NULL where there is none */
    int link_limit;     /* and from here on */
    PeerSlot *connections;
    Queue inbox;
    uint8_t received[PACKET_MAX_BYTES];
};

static int random_below(MemoryNet *net, int limit) {
    net->random = net->random * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)((net->random >> 33) % (uint64_t)limit);
}

static Envelope envelope_at(const Queue *queue, size_t offset) {
    Envelope envelope;
    memcpy(&envelope, &queue->bytes[offset], sizeof envelope);
    return envelope;
}

/* The offset of the first packet that arrives after `time`. */
static size_t queue_find_after(const Queue *queue, int64_t time) {
    size_t offset = 0;
    while (offset < queue->used && envelope_at(queue, offset).arrival <= time) {
        offset += sizeof(Envelope) + envelope_at(queue, offset).size;
    }
    return offset;
}

/* A full queue drops the packet, as a router would. */
static void queue_add(Queue *queue, Envelope envelope, const uint8_t *bytes) {
    size_t length = sizeof envelope + envelope.size;
    if (envelope.size > PACKET_MAX_BYTES || queue->used + length > QUEUE_BYTES) {
        return;
    }
    size_t offset = queue_find_after(queue, envelope.arrival);
    uint8_t *place = &queue->bytes[offset];
    memmove(place + length, place, queue->used - offset);
    memcpy(place, &envelope, sizeof envelope);
    memcpy(place + sizeof envelope, bytes, envelope.size);
    queue->used += length;
}

static void queue_remove(Queue *queue, size_t offset) {
    size_t length = sizeof(Envelope) + envelope_at(queue, offset).size;
    queue->used -= length;
    memmove(&queue->bytes[offset], &queue->bytes[offset + length], queue->used - offset);
}

static bool queue_take(Queue *queue, int64_t now, Envelope *envelope, uint8_t *bytes) {
    if (queue->used == 0 || envelope_at(queue, 0).arrival > now) {
        return false;
    }
    *envelope = envelope_at(queue, 0);
    memcpy(bytes, &queue->bytes[sizeof *envelope], envelope->size);
    queue_remove(queue, 0);
    return true;
}

static void transmit(MemoryLink *link, Queue *queue, Packet packet) {
    MemoryNet *net = link->net;
    const LinkConditions *conditions = &link->conditions;
    /* A large packet travels as several datagrams, and is lost with any of them. */
    for (size_t sent = 0; sent <= packet.size; sent += DATAGRAM_BYTES) {
        if (conditions->cut || random_below(net, 100) < conditions->loss_percent) {
            return;
        }
    }
    int copies = random_below(net, 100) < conditions->repeat_percent ? 2 : 1;
    for (int i = 0; i < copies; i++) {
        int jitter = random_below(net, 2 * conditions->jitter_us + 1) - conditions->jitter_us;
        Envelope envelope = {net->now + conditions->delay_us + jitter, packet.size, link->peer};
        queue_add(queue, envelope, packet.bytes);
    }
}

static void hang_up(MemoryLink *link) {
    if (link->peer != NO_PEER) {
        link->net->connections[link->peer].link = NULL;
    }
    link->peer = NO_PEER;
    link->connecting = false;
    link->inbox.used = 0;
}

static void link_connect(Link *base) {
    MemoryLink *link = (MemoryLink *)base;
    hang_up(link);
    link->connecting = true;
}

static bool link_send(Link *base, Packet packet) {
    MemoryLink *link = (MemoryLink *)base;
    if (link->peer == NO_PEER) {
        return false;
    }
    transmit(link, &link->net->inbox, packet);
    return true;
}

static bool link_receive(Link *base, Packet *packet) {
    MemoryLink *link = (MemoryLink *)base;
    Envelope envelope;
    if (!queue_take(&link->inbox, link->net->now, &envelope, link->received)) {
        return false;
    }
    *packet = (Packet){link->received, envelope.size};
    return true;
}

static bool accept_link(MemoryNet *net, int index, PeerEvent *event) {
    MemoryLink *link = net->links[index];
    for (int peer = 0; peer < net->listener.capacity; peer++) {
        if (!net->connections[peer].open) {
            net->connections[peer] = (PeerSlot){true, link};
            link->peer = peer;
            link->connecting = false;
            *event = (PeerEvent){
                .kind = PEER_CONNECTED, .peer = peer, .ip = ip_from_v4((uint32_t)index + 1)};
            return true;
        }
    }
    return false;
}

static bool listener_receive(Listener *listener, PeerEvent *event) {
    MemoryNet *net = (MemoryNet *)listener;
    Envelope envelope;
    if (queue_take(&net->inbox, net->now, &envelope, net->received)) {
        *event = (PeerEvent){
            .kind = PEER_PACKET, .peer = envelope.peer, .packet = {net->received, envelope.size}};
        return true;
    }
    for (int i = 0; i < net->link_limit; i++) {
        if (net->links[i] && net->links[i]->connecting && !net->links[i]->conditions.cut) {
            return accept_link(net, i, event);
        }
    }
    return false;
}

static void listener_send(Listener *listener, int peer, Packet packet) {
    MemoryLink *link = ((MemoryNet *)listener)->connections[peer].link;
    if (link) {
        transmit(link, &link->inbox, packet);
    }
}

static void listener_flush(Listener *listener) {
    (void)listener; /* nothing is ever held back */
}

static void listener_drop(Listener *listener, int peer) {
    MemoryNet *net = (MemoryNet *)listener;
    if (net->connections[peer].link) {
        net->connections[peer].link->peer = NO_PEER;
    }
    net->connections[peer] = (PeerSlot){0};
    /* What is still on its way must not pass for the next peer's with this number. */
    for (size_t offset = 0; offset < net->inbox.used;) {
        Envelope envelope = envelope_at(&net->inbox, offset);
        if (envelope.peer == peer) {
            queue_remove(&net->inbox, offset);
        } else {
            offset += sizeof envelope + envelope.size;
        }
    }
}

MemoryNet *memory_net_new(int capacity, uint32_t seed) {
    MemoryNet *net = memory_alloc(1, sizeof *net);
    net->listener =
        (Listener){capacity, listener_receive, listener_send, listener_flush, listener_drop};
    net->random = hash_bytes(HASH_START, &seed, sizeof seed);
    net->links = memory_alloc((size_t)capacity, sizeof(MemoryLink *));
    net->connections = memory_alloc((size_t)capacity, sizeof *net->connections);
    return net;
}

void memory_net_free(MemoryNet *net) {
    for (int i = 0; i < net->link_limit; i++) {
        free(net->links[i]);
    }
    free(net->links);
    free(net->connections);
    free(net);
}

Listener *memory_net_listener(MemoryNet *net) {
    return &net->listener;
}

Link *memory_net_add_link(MemoryNet *net, LinkConditions conditions) {
    for (int i = 0; i < net->listener.capacity; i++) {
        if (!net->links[i]) {
            MemoryLink *link = net->links[i] = memory_alloc(1, sizeof *link);
            net->link_limit = max_int(net->link_limit, i + 1);
            link->link =
                (Link){.connect = link_connect, .send = link_send, .receive = link_receive};
            link->net = net;
            link->conditions = conditions;
            link->index = i;
            link->peer = NO_PEER;
            return &link->link;
        }
    }
    return NULL;
}

void memory_net_remove_link(Link *link) {
    MemoryLink *removed = (MemoryLink *)link;
    hang_up(removed);
    removed->net->links[removed->index] = NULL;
    free(removed);
}

void memory_net_set_conditions(Link *link, LinkConditions conditions) {
    ((MemoryLink *)link)->conditions = conditions;
}

void memory_net_set_time(MemoryNet *net, int64_t now) {
    net->now = now;
}

static int64_t sooner_arrival(const Queue *queue, int64_t now, int64_t soonest) {
    size_t offset = queue_find_after(queue, now);
    if (offset < queue->used && envelope_at(queue, offset).arrival < soonest) {
        return envelope_at(queue, offset).arrival;
    }
    return soonest;
}

int64_t memory_net_next_arrival(const MemoryNet *net) {
    int64_t soonest = sooner_arrival(&net->inbox, net->now, INT64_MAX);
    for (int i = 0; i < net->link_limit; i++) {
        if (net->links[i]) {
            soonest = sooner_arrival(&net->links[i]->inbox, net->now, soonest);
        }
    }
    return soonest;
}
