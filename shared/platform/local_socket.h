/* Connections between the programs of one user, through a name in the file system. */
#pragma once

#include "shared/base/error.h"
#include "shared/platform/socket.h"

/* Makes a socket at `path` that only its owner can open. It replaces one that nobody listens to,
 * and nothing else. NO_SOCKET on failure. */
Socket local_listen(const char *path, Error *error);

/* NO_SOCKET if nobody is waiting. */
Socket local_accept(Socket listening);

/* NO_SOCKET on failure. */
Socket local_connect(const char *path, Error *error);

/* Call it when the socket can be read. Returns 0 at the end. */
size_t local_receive(Socket socket, void *bytes, size_t capacity);

/* False if the other end has gone, or has not taken it all in that time. */
bool local_send(Socket socket, const char *text, int64_t timeout_us);

void local_close(Socket socket);
