/* A client's end of a real connection, over ENet. */
#pragma once

#include "shared/net/address.h"
#include "shared/net/link.h"
#include "shared/platform/socket.h"

/* Never waits: a name is looked up meanwhile, and the link connects once it is found. */
Link *udp_link_new(const Address *server);
void udp_link_free(Link *link);

/* The socket to wait on, which changes with each connection; NO_SOCKET if there is none. */
Socket udp_link_socket(const Link *link);
