/* How both ends of a connection use ENet. Private to this folder. */
#pragma once

#include <enet/enet.h>

#include "shared/net/address.h"
#include "shared/net/link.h"

/* An ENet host, and the packet from it that is lent out. */
typedef struct {
    ENetHost *host;
    ENetPacket *lent;
    bool serviced; /* the socket has been read since the caller last heard "nothing more" */
} Socket;

/* With `local` NULL, the system picks the address. If it returns false, errno says why. */
bool socket_open(Socket *socket, const Endpoint *local, int peer_count);
void socket_close(Socket *socket);

/* Never waits. A packet in `event` holds until the next call. */
bool socket_next_event(Socket *socket, ENetEvent *event);

void socket_tune_peer(ENetPeer *peer);
void socket_send(ENetPeer *peer, Packet packet);
ENetAddress socket_address(Endpoint endpoint);
