/* A client's end of a real connection, over ENet. */
#pragma once

#include "shared/net/link.h"
#include "shared/platform/socket.h"

/* The server's IP must be IPv4. */
Link *udp_link_new(Endpoint server);
void udp_link_free(Link *link);

/* Connecting goes on only within `receive`. */
bool udp_link_is_up(const Link *link);

void udp_link_close(Link *base);

/* The socket to wait on, which changes with each connection; NO_SOCKET if there is none. */
Socket udp_link_socket(const Link *link);
