#include "shared/net/enet/link.h"

#include "shared/base/memory.h"
#include "shared/net/enet/host.h"
#include "shared/net/enet/internals.h"
#include "shared/net/lookup.h"

typedef struct {
    Link link; /* first, so that a Link points at its UdpLink */
    Address address;
    Lookup *lookup;
    LookupState lookup_state;
    Endpoint server;
    bool wants_connection;
    UdpHost udp;
    ENetPeer *peer;
} UdpLink;

static void connect_if_wanted(UdpLink *link) {
    if (link->lookup_state == LOOKUP_WAITING) {
        link->lookup_state = lookup_poll(link->lookup, &link->server);
        if (link->lookup_state == LOOKUP_FAILED) {
            error_format(&link->link.failure,
                         "No machine is called %s. Check the spelling, or use its IP address.",
                         link->address.host);
        }
    }
    if (!link->wants_connection || link->lookup_state != LOOKUP_FOUND) {
        return;
    }
    link->wants_connection = false;
    udp_host_close(&link->udp);
    link->peer = NULL;
    if (udp_host_open(&link->udp, NULL, 1)) {
        ENetAddress address = udp_address(link->server);
        link->peer = enet_host_connect(link->udp.host, &address, 1, 0);
    }
    if (link->peer) {
        internals_retry_sooner(link->peer);
        enet_host_service(link->udp.host, NULL, 0);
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
    udp_peer_send(link->peer, packet);
    enet_host_flush(link->udp.host);
    return true;
}

static bool link_receive(Link *base, Packet *packet) {
    UdpLink *link = (UdpLink *)base;
    connect_if_wanted(link);
    ENetEvent event;
    while (link->peer && udp_host_next_event(&link->udp, &event)) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            udp_peer_tune(event.peer);
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            *packet = (Packet){event.packet->data, event.packet->dataLength};
            return true;
        }
    }
    return false;
}

Link *udp_link_new(const Address *server) {
    UdpLink *link = memory_alloc(1, sizeof *link);
    link->link = (Link){.connect = link_connect, .send = link_send, .receive = link_receive};
    link->address = *server;
    link->lookup = lookup_start(server);
    return &link->link;
}

void udp_link_free(Link *link) {
    lookup_free(((UdpLink *)link)->lookup);
    udp_host_close(&((UdpLink *)link)->udp);
    free(link);
}

Socket udp_link_socket(const Link *link) {
    const ENetPeer *peer = ((const UdpLink *)link)->peer;
    return peer ? peer->host->socket : NO_SOCKET;
}
