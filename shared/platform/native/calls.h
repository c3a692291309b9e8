/* The code in this folder is the same on every system that has threads and sockets. These calls,
 * and those of files.h and process.h here, are what each system's own folder gives it. */
#pragma once

#include "shared/platform/socket.h"

/* Keeps it from waiting, and from being passed on to a child. */
void socket_prepare(Socket socket);

/* Two prepared sockets, the first of which reads what the second is sent. errno says why not. */
bool socket_pair(Socket ends[2]);

/* So that udp_receive can tell how long a datagram waited. */
void udp_ask_for_waits(Socket socket);

/* Lets a server take its port again straight after a restart. */
void socket_allow_restart(Socket socket);

/* Has a TCP socket count as full once about that much waits in it. */
void socket_limit_unsent(Socket socket, int bytes);

/* A stop signal is then for another thread, and a closed pipe is only an error. */
void thread_ignore_signals(void);
