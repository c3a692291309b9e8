#include "shared/net/enet/link.h"

#include "shared/base/memory.h"
#include "shared/net/enet/host.h"
#include "shared/net/enet/internals.h"

typedef struct {
    Link link; /* first, so that a Link points at its UdpLink */
    Endpoint server;
    UdpHost udp;
    ENetPeer *peer;
} UdpLink;

static int intercept(ENetHost *host, ENetEvent *event) {
    (void)event;
    internals_accept_any_source(host);
    internals_recount_waiting(&host->peers[0]);
    return 0;
}

void udp_link_close(Link *base) {
    UdpLink *link = (UdpLink *)base;
    udp_host_close(&link->udp);
    link->peer = NULL;
}

static void link_connect(Link *base) {
    UdpLink *link = (UdpLink *)base;
    udp_link_close(base);
    if (udp_host_open(&link->udp, NULL, 1)) {
        link->udp.host->intercept = intercept;
        ENetAddress address = udp_address(link->server);
        link->peer = enet_host_connect(link->udp.host, &address, 1, 0);
    }
    if (link->peer) {
        internals_retry_sooner(link->peer);
        enet_host_service(link->udp.host, NULL, 0);
    }
}

static bool link_send(Link *base, Packet packet) {
    UdpLink *link = (UdpLink *)base;
    if (!udp_link_is_up(base)) {
        return false;
    }
    udp_peer_send(link->peer, packet);
    enet_host_flush(link->udp.host);
    return true;
}

static bool link_receive(Link *base, Packet *packet) {
    UdpLink *link = (UdpLink *)base;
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

Link *udp_link_new(Endpoint server) {
    UdpLink *link = memory_alloc(1, sizeof *link);
    link->link = (Link){.connect = link_connect, .send = link_send, .receive = link_receive};
    link->server = server;
    return &link->link;
}

void udp_link_free(Link *link) {
    udp_host_close(&((UdpLink *)link)->udp);
    free(link);
}

bool udp_link_is_up(const Link *link) {
    const ENetPeer *peer = ((const UdpLink *)link)->peer;
    return peer && peer->state == ENET_PEER_STATE_CONNECTED;
}

Socket udp_link_socket(const Link *link) {
    const ENetPeer *peer = ((const UdpLink *)link)->peer;
    return peer ? (Socket)peer->host->socket : NO_SOCKET;
}
