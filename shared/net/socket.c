#include "shared/net/socket.h"

enum {
    /* ENet's own timeouts are either slow or drop live links under loss, so they are put out of
     * reach. Sessions and rooms time silence themselves, which also makes pings needless. */
    NEVER_MS = 10 * 60 * 1000,
    WAITING_BYTES_PER_PEER = 4 * PACKET_MAX_BYTES,
};

ENetAddress socket_address(Endpoint endpoint) {
    return (ENetAddress){.host = ENET_HOST_TO_NET_32(endpoint.ip), .port = endpoint.port};
}

bool socket_open(Socket *socket, const Endpoint *local, int peer_count) {
    *socket = (Socket){0};
    if (enet_initialize() != 0) {
        return false;
    }
    ENetAddress address = socket_address(local ? *local : (Endpoint){0});
    socket->host = enet_host_create(local ? &address : NULL, (size_t)peer_count, 1, 0, 0);
    if (!socket->host) {
        return false;
    }
    socket->host->maximumPacketSize = PACKET_MAX_BYTES;
    socket->host->maximumWaitingData = WAITING_BYTES_PER_PEER;
    return true;
}

void socket_close(Socket *socket) {
    enet_packet_destroy(socket->lent);
    enet_host_destroy(socket->host);
    *socket = (Socket){0};
}

bool socket_next_event(Socket *socket, ENetEvent *event) {
    enet_packet_destroy(socket->lent);
    socket->lent = NULL;

    /* Servicing walks every peer, so do it once and then only drain what it found. It reports an
     * error for one oversized datagram, which is no reason to stop. */
    bool found = enet_host_check_events(socket->host, event) > 0 ||
                 (!socket->serviced && enet_host_service(socket->host, event, 0) > 0);
    socket->serviced = found && event->type == ENET_EVENT_TYPE_RECEIVE;
    if (socket->serviced) {
        socket->lent = event->packet;
    }
    return found;
}

void socket_tune_peer(ENetPeer *peer) {
    enet_peer_timeout(peer, 0, NEVER_MS, NEVER_MS);
    enet_peer_ping_interval(peer, NEVER_MS);
    /* By default ENet drops packets on purpose when the round trip varies. */
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

void socket_send(ENetPeer *peer, Packet packet) {
    ENetPacket *copy =
        enet_packet_create(packet.bytes, packet.size,
                           ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
    if (copy && enet_peer_send(peer, 0, copy) < 0) {
        enet_packet_destroy(copy);
    }
}
