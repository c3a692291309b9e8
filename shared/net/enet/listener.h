/* A server's end of real connections, over ENet. The same port answers LAN searches, and can be
 * shared with WebRTC. */
#pragma once

#include "shared/net/address.h"
#include "shared/net/link.h"
#include "shared/platform/socket.h"
#include "shared/wire/discovery.h"

enum {
    UDP_MAX_PEERS = 4095, /* ENet's limit */
    SEARCH_ANSWERS_PER_SECOND = 200,
};

/* Port 0 takes any free port. `capacity` is cut to UDP_MAX_PEERS. NULL on failure. */
Listener *udp_listener_open(Endpoint local, int capacity, Error *error);
void udp_listener_close(Listener *listener);

/* Whether its socket can hold all that its peers send in a tick. */
bool udp_listener_can_wait(const Listener *listener);

int udp_listener_port(const Listener *listener);
Socket udp_listener_socket(const Listener *listener);

/* From now on searches are answered, from within `receive`, with what `describe` fills in.
 * It returns false if the asker may not know. */
typedef bool Describer(void *context, Ip asker, int first_room, ServerInfo *info);
void udp_listener_answer_searches(Listener *listener, Describer *describe, void *context);

/* From now on `claim` is shown each datagram, from within `receive`. ENet does not see those for
 * which it returns true. */
typedef bool DatagramClaim(void *context, Endpoint from, Packet datagram, int64_t arrived_at);
void udp_listener_share_port(Listener *listener, DatagramClaim *claim, void *context);
