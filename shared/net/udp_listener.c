#include "shared/net/udp_listener.h"

#include <errno.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/net/socket.h"

/* ENet walks `peerCount` peers each time it is serviced, used or not, and gives a newcomer the
 * lowest free one. So the count is kept just high enough: a server with room for thousands costs
 * no more than the players that it has. */
typedef struct {
    Listener listener; /* first, so that a Listener points at its UdpListener */
    Socket socket;
    size_t next_to_evict;
    Describer *describe;
    void *context;
    uint32_t answer_second;
    int answers; /* in that second */
} UdpListener;

static void trim_peers(ENetHost *host) {
    while (host->peerCount > 1 &&
           host->peers[host->peerCount - 1].state == ENET_PEER_STATE_DISCONNECTED) {
        host->peerCount--;
    }
}

/* A connect that is never finished holds its peer for half a minute. When none is free, such
 * peers make way, so that a flood of them cannot lock out a player. */
static void make_room_for_newcomer(UdpListener *listener) {
    ENetHost *host = listener->socket.host;
    for (size_t i = 0; i < host->peerCount; i++) {
        if (host->peers[i].state == ENET_PEER_STATE_DISCONNECTED) {
            return;
        }
    }
    if (host->peerCount < (size_t)listener->listener.capacity) {
        host->peerCount++;
        return;
    }
    for (size_t tried = 0; tried < host->peerCount; tried++) {
        ENetPeer *peer = &host->peers[listener->next_to_evict++ % host->peerCount];
        if (peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) {
            enet_peer_reset(peer);
            return;
        }
    }
}

static void answer_search(UdpListener *listener, const DiscoveryQuery *query) {
    ENetHost *host = listener->socket.host;
    if (host->serviceTime / 1000 != listener->answer_second) {
        listener->answer_second = host->serviceTime / 1000;
        listener->answers = 0;
    }
    if (!listener->describe || listener->answers >= SEARCH_ANSWERS_PER_SECOND) {
        return;
    }
    listener->answers++;
    ServerInfo info = {0};
    listener->describe(listener->context, query->first_room, &info);
    uint8_t bytes[DISCOVERY_MAX_BYTES];
    size_t limit = (size_t)min_int((int)host->receivedDataLength, DISCOVERY_MAX_BYTES);
    ENetBuffer answer = {.data = bytes,
                         .dataLength = discovery_write_answer(query, &info, bytes, limit)};
    if (answer.dataLength > 0) {
        enet_socket_send(host->socket, &host->receivedAddress, &answer, 1);
    }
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
    /* A datagram begins with the number of its peer, and one who has none yet gives the highest. */
    if (host->receivedDataLength >= sizeof(ENetProtocolConnect) &&
        ((bytes[0] << 8 | bytes[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID) ==
            ENET_PROTOCOL_MAXIMUM_PEER_ID) {
        make_room_for_newcomer(listener);
    }
    return 0;
}

static ENetHost *host_of(const Listener *listener) {
    return ((const UdpListener *)listener)->socket.host;
}

static bool listener_receive(Listener *listener, PeerEvent *event) {
    ENetEvent found;
    if (!socket_next_event(&((UdpListener *)listener)->socket, &found)) {
        return false;
    }
    *event = (PeerEvent){.kind = PEER_DISCONNECTED, .peer = found.peer->incomingPeerID};
    if (found.type == ENET_EVENT_TYPE_CONNECT) {
        socket_tune_peer(found.peer);
        event->kind = PEER_CONNECTED;
        event->ip = ENET_NET_TO_HOST_32(found.peer->address.host);
    } else if (found.type == ENET_EVENT_TYPE_RECEIVE) {
        event->kind = PEER_PACKET;
        event->packet = (Packet){found.packet->data, found.packet->dataLength};
    }
    return true;
}

static void listener_send(Listener *listener, int peer, Packet packet) {
    socket_send(&host_of(listener)->peers[peer], packet);
}

static void listener_flush(Listener *listener) {
    enet_host_flush(host_of(listener));
    trim_peers(host_of(listener));
}

/* Not ENet's own disconnect: that makes the other end throw away what it has not yet read, which
 * would be the refusal that says why. */
static void listener_drop(Listener *listener, int peer) {
    enet_host_flush(host_of(listener));
    enet_peer_reset(&host_of(listener)->peers[peer]);
}

static void explain_failure(Endpoint local, int cause, Error *error) {
    char ip[ADDRESS_IP_SIZE];
    address_format_ip(local.ip, ip);
    if (cause == EADDRINUSE) {
        error_format(error,
                     "UDP port %d is taken; stop what uses it, or choose another with --port",
                     local.port);
    } else {
        error_format(error, "cannot listen on %s:%d: %s; check --bind and --port", ip, local.port,
                     strerror(cause));
    }
}

Listener *udp_listener_open(Endpoint local, int capacity, Error *error) {
    capacity = min_int(capacity, UDP_MAX_PEERS);
    Socket socket;
    if (!socket_open(&socket, &local, capacity)) {
        explain_failure(local, errno, error);
        return NULL;
    }
    UdpListener *listener = memory_alloc(1, sizeof *listener);
    listener->listener =
        (Listener){capacity, listener_receive, listener_send, listener_flush, listener_drop};
    listener->socket = socket;
    socket.host->peers[0].data = listener; /* a host has no pointer of its own to spare */
    socket.host->intercept = intercept;
    trim_peers(socket.host);
    return &listener->listener;
}

void udp_listener_close(Listener *listener) {
    socket_close(&((UdpListener *)listener)->socket);
    free(listener);
}

int udp_listener_port(const Listener *listener) {
    return host_of(listener)->address.port;
}

int udp_listener_socket(const Listener *listener) {
    return host_of(listener)->socket;
}

void udp_listener_answer_searches(Listener *listener, Describer *describe, void *context) {
    ((UdpListener *)listener)->describe = describe;
    ((UdpListener *)listener)->context = context;
}
