/* The page's one link, to the server that it came from. page/link.js carries the packets. */
#pragma once

#include "client/connect/network.h"

/* `home` is that server's link, or NULL if the page came from any other kind of host. */
Network *web_network(const char *home);
