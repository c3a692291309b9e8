/* How both ends of a connection use ENet. Private to this folder. */
#pragma once

#include <enet/enet.h>

#include "shared/net/address.h"
#include "shared/net/enet/batch.h"
#include "shared/net/link.h"

enum {
    DATAGRAM_MAX_BYTES = 1200 /* which any path carries whole */
};

/* An ENet host, and the packet from it that is lent out. */
typedef struct {
    ENetHost *host;
    ENetPacket *lent;
    Batch *batch; /* or NULL */
    /* Since the caller last heard "nothing more": */
    bool emptied;
    int services;
} UdpHost;

/* With `local` NULL, the system picks the address. If it returns false, errno says why. */
bool udp_host_open(UdpHost *udp, const Endpoint *local, int peer_count);
void udp_host_close(UdpHost *udp);

/* Never waits. A packet in `event` holds until the next call. */
bool udp_host_next_event(UdpHost *udp, ENetEvent *event);

void udp_host_flush(UdpHost *udp);

/* For an intercept: when its datagram came, on the calendar. 0 if the system does not say. */
int64_t udp_host_last_arrival(const UdpHost *udp);

void udp_peer_tune(ENetPeer *peer);
void udp_peer_send(ENetPeer *peer, Packet packet);
ENetAddress udp_address(Endpoint endpoint);
