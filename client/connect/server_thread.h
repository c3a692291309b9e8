/* The server of a game that hosts. It has a thread of its own, so that the friend's match does not
 * stutter when this window does. The two meet only through the socket, as any others do. */
#pragma once

#include "server/loop.h"

typedef struct ServerThread ServerThread;

/* Takes the next free port if the default one is taken. NULL on failure. */
ServerThread *server_thread_start(const ServerConfig *config, Error *error);

/* Takes NULL. */
void server_thread_stop(ServerThread *thread);

int server_thread_port(const ServerThread *thread);
bool server_thread_take_warning(ServerThread *thread, Error *warning);
