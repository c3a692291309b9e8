/* The server of a game that hosts. It has a thread of its own, so that the friend's match does not
 * stutter when this window does. The two meet only through the socket, as any others do. */
#pragma once

#include "client/connect/network.h"

/* Takes the next free port if the default one is taken. NULL on failure. */
HostedServer *server_thread_start(const ServerConfig *config, Error *error);
