/* A link to any address. It looks up the name, and uses ENet, or a WebSocket where UDP cannot get
 * through. It never waits. */
#pragma once

#include "shared/net/address.h"
#include "shared/net/link.h"
#include "shared/platform/socket.h"

Link *dialled_link_new(const Address *server);
void dialled_link_free(Link *base);

/* The socket to wait on, which changes with each connection; NO_SOCKET if there is none. While the
 * link is not up it must be polled as well, which a session does. */
Socket dialled_link_socket(const Link *base);
