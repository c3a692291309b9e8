/* Keeps a port forwarded. Routers are slow and their libraries block, so it has its own thread. */
#pragma once

#include "shared/net/forwarding.h"

typedef struct Forwarder Forwarder;

/* `local` is where the server listens. NULL if the system is out of threads or files. */
Forwarder *forwarder_start(Endpoint local, bool tcp);

/* It never waits, and any thread may ask. */
Forwarding forwarder_look(const Forwarder *forwarder);

/* Gives the port back. It does not wait for that, but the program's exit does, for a few
 * seconds. `forwarder` may be NULL. */
void forwarder_stop(Forwarder *forwarder);
