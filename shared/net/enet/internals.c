#include "shared/net/enet/internals.h"

void internals_retry_sooner(ENetPeer *peer) {
    peer->roundTripTime = FIRST_RETRY_MS;
}

void internals_trim_peers(ENetHost *host) {
    while (host->peerCount > 1 &&
           host->peers[host->peerCount - 1].state == ENET_PEER_STATE_DISCONNECTED) {
        host->peerCount--;
    }
}

/* A connect that is never finished holds its peer for half a minute. When none is free, such
 * peers make way, so that a flood of them cannot lock out a player. */
void internals_make_room(ENetHost *host, size_t capacity, size_t *next_to_evict) {
    for (size_t i = 0; i < host->peerCount; i++) {
        if (host->peers[i].state == ENET_PEER_STATE_DISCONNECTED) {
            return;
        }
    }
    if (host->peerCount < capacity) {
        host->peerCount++;
        return;
    }
    for (size_t tried = 0; tried < host->peerCount; tried++) {
        ENetPeer *peer = &host->peers[(*next_to_evict)++ % host->peerCount];
        if (peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) {
            enet_peer_reset(peer);
            return;
        }
    }
}

void internals_limit_datagrams(ENetHost *host, uint32_t bytes) {
    host->mtu = bytes;
    for (size_t i = 0; i < host->peerCount; i++) {
        host->peers[i].mtu = bytes;
    }
}

static size_t bytes_in(ENetList *commands) {
    size_t bytes = 0;
    for (ENetListIterator i = enet_list_begin(commands); i != enet_list_end(commands);
         i = enet_list_next(i)) {
        const ENetPacket *packet = ((ENetIncomingCommand *)i)->packet;
        bytes += packet ? packet->dataLength : 0;
    }
    return bytes;
}

void internals_recount_waiting(ENetPeer *peer) {
    peer->totalWaitingData = bytes_in(&peer->dispatchedCommands);
    for (size_t i = 0; i < peer->channelCount; i++) {
        peer->totalWaitingData += bytes_in(&peer->channels[i].incomingReliableCommands) +
                                  bytes_in(&peer->channels[i].incomingUnreliableCommands);
    }
}

void internals_accept_any_source(ENetHost *host) {
    host->receivedAddress.host = host->peers[0].address.host;
}
