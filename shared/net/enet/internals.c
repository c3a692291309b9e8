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
