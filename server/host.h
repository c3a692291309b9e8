/* A server on a real socket and the real clock: caveman-server's loop, and the game's when it
 * hosts. */
#pragma once

#include "server/server.h"

typedef struct Host Host;

/* Takes the first free port of the `port_count` from the one in the options. NULL on failure. */
Host *host_open(const ServerConfig *config, int port_count, Error *error);
void host_close(Host *host);

int host_port(const Host *host);

/* Serves until its matches are played, or until `should_stop`, which it asks at least every 0.6 s
 * and after any signal. */
void host_run(Host *host, bool (*should_stop)(void *context), void *context);
