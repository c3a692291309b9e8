/* All that the game writes to ENet's private fields, for which ENet has no function. Each relies on
 * how ENet works inside, and tests/unit/test_enet_internals.c fails if that has changed. */
#pragma once

#include <enet/enet.h>
#include <stdint.h>

enum {
    FIRST_RETRY_MS = 150
};

/* Has a peer that is connecting ask again after FIRST_RETRY_MS, and not ENet's 500. */
void internals_retry_sooner(ENetPeer *peer);

/* ENet walks `peerCount` peers each time it is serviced, used or not, and gives a newcomer the
 * lowest free one. So the count is kept just high enough: a server with room for thousands costs
 * no more than the players that it has. */
void internals_trim_peers(ENetHost *host);

/* Call this before ENet sees a connect. `capacity` is the count that the host was made with.
 * `next_to_evict` starts at 0, and is kept between calls. */
void internals_make_room(ENetHost *host, size_t capacity, size_t *next_to_evict);

/* Call this before any peer connects. The client's limit is then the connection's. */
void internals_limit_datagrams(ENetHost *host, uint32_t bytes);

/* ENet counts the bytes that wait to be read, and stops receiving at a limit, but never takes off
 * the fragments of a packet that it has given up on. This counts them afresh. */
void internals_recount_waiting(ENetPeer *peer);

/* For a client's intercept. ENet drops what comes from any address but the one that it dialled,
 * yet a server with several answers from whichever its system picks. */
void internals_accept_any_source(ENetHost *host);
