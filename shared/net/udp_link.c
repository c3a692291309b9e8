#include "shared/net/udp_link.h"

#include "shared/base/memory.h"
#include "shared/net/socket.h"

enum {
    /* ENet waits this long before it asks again to connect, and would begin at 500 ms. */
    FIRST_RETRY_MS = 150
};

typedef struct {
    Link link; /* first, so that a Link points at its UdpLink */
    Lookup *lookup;
    LookupState lookup_state;
    Endpoint server;
    bool wants_connection;
    Socket socket;
    ENetPeer *peer;
} UdpLink;

static void connect_if_wanted(UdpLink *link) {
    if (link->lookup_state == LOOKUP_WAITING) {
        link->lookup_state = lookup_poll(link->lookup, &link->server);
    }
    if (!link->wants_connection || link->lookup_state != LOOKUP_FOUND) {
        return;
    }
    link->wants_connection = false;
    socket_close(&link->socket);
    link->peer = NULL;
    if (socket_open(&link->socket, NULL, 1)) {
        ENetAddress address = socket_address(link->server);
        link->peer = enet_host_connect(link->socket.host, &address, 1, 0);
    }
    if (link->peer) {
        link->peer->roundTripTime = FIRST_RETRY_MS;
        enet_host_service(link->socket.host, NULL, 0);
    }
}

static void link_connect(Link *base) {
    UdpLink *link = (UdpLink *)base;
    link->wants_connection = true;
    connect_if_wanted(link);
}

static bool link_send(Link *base, Packet packet) {
    UdpLink *link = (UdpLink *)base;
    if (!link->peer || link->peer->state != ENET_PEER_STATE_CONNECTED) {
        return false;
    }
    socket_send(link->peer, packet);
    enet_host_flush(link->socket.host);
    return true;
}

static bool link_receive(Link *base, Packet *packet) {
    UdpLink *link = (UdpLink *)base;
    connect_if_wanted(link);
    ENetEvent event;
    while (link->peer && socket_next_event(&link->socket, &event)) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            socket_tune_peer(event.peer);
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            *packet = (Packet){event.packet->data, event.packet->dataLength};
            return true;
        }
    }
    return false;
}

Link *udp_link_new(const Address *server) {
    UdpLink *link = memory_alloc(1, sizeof *link);
    link->link = (Link){link_connect, link_send, link_receive};
    link->lookup = lookup_start(server);
    return &link->link;
}

void udp_link_free(Link *link) {
    lookup_free(((UdpLink *)link)->lookup);
    socket_close(&((UdpLink *)link)->socket);
    free(link);
}

int udp_link_socket(const Link *link) {
    const ENetPeer *peer = ((const UdpLink *)link)->peer;
    return peer ? peer->host->socket : -1;
}

bool udp_link_name_unknown(const Link *link) {
    return ((const UdpLink *)link)->lookup_state == LOOKUP_FAILED;
}
