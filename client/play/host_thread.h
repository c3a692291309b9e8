/* The server of a game that hosts. It has a thread of its own, so that the friend's match does not
 * stutter when this window does. The two meet only through the socket, as any others do. */
#pragma once

#include "server/host.h"

typedef struct HostThread HostThread;

/* Takes the next free port if the default one is taken. NULL on failure. */
HostThread *host_thread_start(const ServerConfig *config, Error *error);

/* Takes NULL. */
void host_thread_stop(HostThread *thread);

int host_thread_port(const HostThread *thread);
bool host_thread_take_warning(HostThread *thread, Error *warning);
