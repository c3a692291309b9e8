#include "shared/net/enet/host.h"

#include <errno.h>

#include "shared/net/enet/internals.h"
#include "shared/platform/socket.h"

enum {
    /* ENet's own timeouts are either slow or drop live links under loss, so they are put out of
     * reach. Sessions and rooms time silence themselves, which also makes pings needless. */
    NEVER_MS = 10 * 60 * 1000,
    WAITING_BYTES_PER_PEER = 4 * SEALED_MAX_BYTES,
    DATAGRAMS_PER_SERVICE = 256, /* after which ENet stops reading */
    MOST_SERVICES = 32,          /* in a row, so that a flood cannot keep the caller here */
};

ENetAddress udp_address(Endpoint endpoint) {
    return (ENetAddress){.host = ENET_HOST_TO_NET_32(ip_to_v4(endpoint.ip)), .port = endpoint.port};
}

int64_t udp_host_last_arrival(const UdpHost *udp) {
    int64_t arrival = batch_last_arrival(udp->batch);
    return arrival ? arrival : udp_last_arrival((Socket)udp->host->socket);
}

bool udp_host_open(UdpHost *udp, const Endpoint *local, int peer_count) {
    *udp = (UdpHost){0};
    if (enet_initialize() != 0) {
        return false;
    }
    ENetAddress address = udp_address(local ? *local : (Endpoint){0});
    udp->host = enet_host_create(NULL, (size_t)peer_count, 1, 0, 0);
    /* Bound here, since ENet would close the socket before we could ask what went wrong. */
    if (!udp->host ||
        (local && (enet_socket_bind(udp->host->socket, &address) != 0 ||
                   enet_socket_get_address(udp->host->socket, &udp->host->address) != 0))) {
        int cause = socket_take_error();
        udp_host_close(udp);
        errno = cause;
        return false;
    }
    udp_prepare((Socket)udp->host->socket);
    udp->batch = local ? batch_new(udp->host->socket) : NULL;
    udp->host->maximumPacketSize = SEALED_MAX_BYTES;
    udp->host->maximumWaitingData = WAITING_BYTES_PER_PEER;
    internals_limit_datagrams(udp->host, DATAGRAM_MAX_BYTES);
    return true;
}

void udp_host_close(UdpHost *udp) {
    enet_packet_destroy(udp->lent);
    enet_host_destroy(udp->host);
    free(udp->batch);
    *udp = (UdpHost){0};
}

bool udp_host_next_event(UdpHost *udp, ENetEvent *event) {
    enet_packet_destroy(udp->lent);
    udp->lent = NULL;

    /* Servicing walks every peer, so it is repeated only if it cannot have emptied the socket: it
     * stops at a connect, at its limit, and at one datagram that is too big or cannot be sent. */
    int found = enet_host_check_events(udp->host, event);
    while (found <= 0 && !udp->emptied && udp->services++ < MOST_SERVICES) {
        uint32_t before = udp->host->totalReceivedPackets;
        batch_begin(udp->batch);
        found = enet_host_service(udp->host, event, 0);
        batch_end(udp->batch);
        udp->emptied = udp->host->totalReceivedPackets - before < DATAGRAMS_PER_SERVICE &&
                       (found == 0 || (found > 0 && event->type == ENET_EVENT_TYPE_RECEIVE &&
                                       udp->host->totalReceivedPackets != before));
        udp->services -= found > 0 && event->type == ENET_EVENT_TYPE_CONNECT;
    }
    if (found <= 0) {
        udp->emptied = false;
        udp->services = 0;
    } else if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        udp->lent = event->packet;
    }
    return found > 0;
}

/* ENet gives up at the first peer that it cannot send to, but does drop that peer's datagram. */
void udp_host_flush(UdpHost *udp) {
    size_t tries = 0;
    int cause = 0;
    socket_take_error(); /* an old one */
    batch_begin(udp->batch);
    do {
        enet_host_flush(udp->host);
        cause = socket_take_error();
    } while (cause != 0 && cause != EWOULDBLOCK && ++tries < udp->host->peerCount);
    batch_end(udp->batch);
}

void udp_peer_tune(ENetPeer *peer) {
    enet_peer_timeout(peer, 0, NEVER_MS, NEVER_MS);
    enet_peer_ping_interval(peer, NEVER_MS);
    /* By default ENet drops packets on purpose when the round trip varies. */
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

void udp_peer_send(ENetPeer *peer, Packet packet) {
    ENetPacket *copy =
        enet_packet_create(packet.bytes, packet.size,
                           ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
    if (copy && enet_peer_send(peer, 0, copy) < 0) {
        enet_packet_destroy(copy);
    }
}
