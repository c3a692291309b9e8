/* TCP sockets that never wait. libwebsockets reads and writes them. */
#pragma once

#include "shared/platform/socket.h"

/* On IP_ANY it listens for IPv6 too, if the system has that. If it returns NO_SOCKET, errno says
 * why. */
Socket tcp_listen(Endpoint local);

/* NO_SOCKET if nobody is waiting, or the program may open no more. */
Socket tcp_accept(Socket listening, Ip *remote, Ip *local);

/* Has the socket send at once, and count as full as soon as anything waits in it unsent. So the
 * program, which can drop what has grown old, does the queueing. */
void tcp_keep_fresh(Socket socket);

/* Ends the connection both ways. Whoever owns the socket then finds it dead, and closes it. */
void tcp_cut(Socket socket);
