#include "shared/net/enet/listener.h"

#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/base/system_error.h"
#include "shared/net/enet/host.h"
#include "shared/net/enet/internals.h"
#include "shared/platform/time.h"

enum {
    /* What the system charges to a socket's buffer for two small datagrams, which is as many as a
     * peer may send in a tick. */
    BUFFER_BYTES_PER_PEER = 2048,
    LEAST_BUFFER_BYTES = 512 * 1024,
};

/* When a peer's datagrams came, of those that ENet holds. Seldom are there more than two. */
typedef struct {
    int64_t first, last;
} Arrivals;

typedef struct {
    Listener listener; /* first, so that a Listener points at its UdpListener */
    UdpHost udp;
    size_t next_to_evict;
    int buffer_bytes;
    Arrivals *arrivals;        /* by peer, on the calendar */
    int64_t calendar_ahead_us; /* of the clock; 0 until it is needed in this round of reading */
    Describer *describe;
    void *context;
    DatagramClaim *claim;
    void *claim_context;
    uint32_t answer_second;
    int answers; /* in that second */
} UdpListener;

static Endpoint endpoint_of(const ENetAddress *address) {
    return (Endpoint){ip_from_v4(ENET_NET_TO_HOST_32(address->host)), address->port};
}

static void answer_search(UdpListener *listener, const DiscoveryQuery *query) {
    ENetHost *host = listener->udp.host;
    if (host->serviceTime / 1000 != listener->answer_second) {
        listener->answer_second = host->serviceTime / 1000;
        listener->answers = 0;
    }
    if (!listener->describe || listener->answers >= SEARCH_ANSWERS_PER_SECOND) {
        return;
    }
    ServerInfo info = {0};
    if (!listener->describe(listener->context, endpoint_of(&host->receivedAddress).ip,
                            query->first_room, &info)) {
        return;
    }
    listener->answers++;
    uint8_t bytes[DISCOVERY_MAX_BYTES];
    size_t limit = (size_t)min_int((int)host->receivedDataLength, DISCOVERY_MAX_BYTES);
    ENetBuffer answer = {.data = bytes,
                         .dataLength = discovery_write_answer(query, &info, bytes, limit)};
    if (answer.dataLength > 0) {
        enet_socket_send(host->socket, &host->receivedAddress, &answer, 1);
    }
}

static int64_t clock_time_of(UdpListener *listener, int64_t calendar_time) {
    if (!listener->calendar_ahead_us) {
        listener->calendar_ahead_us = platform_calendar_us() - platform_now_us();
    }
    return calendar_time ? calendar_time - listener->calendar_ahead_us : 0;
}

/* Sees each datagram before ENet does, and returns 1 to keep it. */
static int intercept(ENetHost *host, ENetEvent *event) {
    (void)event;
    UdpListener *listener = host->peers[0].data;
    const uint8_t *bytes = host->receivedData;
    DiscoveryQuery query;
    if (discovery_read_query(bytes, host->receivedDataLength, &query)) {
        answer_search(listener, &query);
        return 1;
    }
    int64_t arrival = udp_host_last_arrival(&listener->udp);
    if (listener->claim &&
        listener->claim(listener->claim_context, endpoint_of(&host->receivedAddress),
                        (Packet){bytes, host->receivedDataLength},
                        clock_time_of(listener, arrival))) {
        return 1;
    }
    /* A datagram begins with the number of its peer, and one who has none yet gives the highest. */
    int peer = host->receivedDataLength >= sizeof(ENetProtocolHeader)
                   ? (bytes[0] << 8 | bytes[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID
                   : 0;
    if (peer < listener->listener.capacity) {
        Arrivals *arrivals = &listener->arrivals[peer];
        bool is_stale = arrival - arrivals->first > TICK_US; /* so that one held no packet */
        *arrivals = (Arrivals){is_stale ? arrival : arrivals->first, arrival};
    } else if (peer == ENET_PROTOCOL_MAXIMUM_PEER_ID &&
               host->receivedDataLength >= sizeof(ENetProtocolConnect)) {
        internals_make_room(host, (size_t)listener->listener.capacity, &listener->next_to_evict);
    }
    return 0;
}

static ENetHost *host_of(const Listener *listener) {
    return ((const UdpListener *)listener)->udp.host;
}

static bool listener_receive(Listener *listener, PeerEvent *event) {
    UdpListener *own = (UdpListener *)listener;
    ENetEvent found;
    if (!udp_host_next_event(&own->udp, &found)) {
        own->calendar_ahead_us = 0;
        return false;
    }
    *event = (PeerEvent){.kind = PEER_DISCONNECTED, .peer = found.peer->incomingPeerID};
    if (found.type == ENET_EVENT_TYPE_CONNECT) {
        udp_peer_tune(found.peer);
        event->kind = PEER_CONNECTED;
        event->ip = endpoint_of(&found.peer->address).ip;
        event->link = LINK_ENET;
    } else if (found.type == ENET_EVENT_TYPE_RECEIVE) {
        event->kind = PEER_PACKET;
        event->packet = (Packet){found.packet->data, found.packet->dataLength};
        Arrivals *arrivals = &own->arrivals[event->peer];
        event->arrived_at = clock_time_of(own, arrivals->first ? arrivals->first : arrivals->last);
        arrivals->first = 0;
    }
    return true;
}

static void listener_send(Listener *listener, int peer, Packet packet) {
    udp_peer_send(&host_of(listener)->peers[peer], packet);
}

static void listener_flush(Listener *listener) {
    udp_host_flush(&((UdpListener *)listener)->udp);
    internals_trim_peers(host_of(listener));
}

/* Not ENet's own disconnect: that makes the other end throw away what it has not yet read, which
 * would be the refusal that says why. */
static void listener_drop(Listener *listener, int peer) {
    udp_host_flush(&((UdpListener *)listener)->udp);
    enet_peer_reset(&host_of(listener)->peers[peer]);
}

static void explain_failure(Endpoint local, int cause, Error *error) {
    if (cause == EADDRINUSE) {
        error_format(error,
                     "UDP port %d is taken; stop what uses it, or choose another with --port",
                     local.port);
    } else {
        system_error_format(error, cause, "cannot listen on %s:%d", ip_text(local.ip).text,
                            local.port);
        Error advice = error_of("check --bind and --port");
        error_join(error, "; ", &advice);
    }
}

Listener *udp_listener_open(Endpoint local, int capacity, Error *error) {
    capacity = min_int(capacity, UDP_MAX_PEERS);
    UdpHost udp;
    if (!udp_host_open(&udp, &local, capacity)) {
        explain_failure(local, errno, error);
        return NULL;
    }
    UdpListener *listener = memory_alloc(1, sizeof *listener);
    listener->listener =
        (Listener){capacity, listener_receive, listener_send, listener_flush, listener_drop};
    listener->udp = udp;
    listener->arrivals = memory_alloc((size_t)capacity, sizeof(Arrivals));
    listener->buffer_bytes = udp_grow_buffers(
        (Socket)udp.host->socket, max_int(capacity * BUFFER_BYTES_PER_PEER, LEAST_BUFFER_BYTES));
    /* The first asking has the system begin to note arrivals. */
    udp_last_arrival((Socket)udp.host->socket);
    udp.host->peers[0].data = listener; /* a host has no pointer of its own to spare */
    udp.host->intercept = intercept;
    internals_trim_peers(udp.host);
    return &listener->listener;
}

void udp_listener_close(Listener *listener) {
    udp_host_close(&((UdpListener *)listener)->udp);
    free(((UdpListener *)listener)->arrivals);
    free(listener);
}

bool udp_listener_can_wait(const Listener *listener) {
    return udp_notes_arrivals() && (int)host_of(listener)->peerCount * BUFFER_BYTES_PER_PEER <=
                                       ((const UdpListener *)listener)->buffer_bytes;
}

int udp_listener_port(const Listener *listener) {
    return host_of(listener)->address.port;
}

Socket udp_listener_socket(const Listener *listener) {
    return (Socket)host_of(listener)->socket;
}

void udp_listener_answer_searches(Listener *listener, Describer *describe, void *context) {
    ((UdpListener *)listener)->describe = describe;
    ((UdpListener *)listener)->context = context;
}

void udp_listener_share_port(Listener *listener, DatagramClaim *claim, void *context) {
    ((UdpListener *)listener)->claim = claim;
    ((UdpListener *)listener)->claim_context = context;
}
