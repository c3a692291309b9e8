/* The network of a program that has sockets and threads of its own. */
#pragma once

#include "client/connect/network.h"
#include "shared/platform/socket.h"

/* It must stay where it is while it has links. There is nothing to free. */
typedef struct {
    Network network;         /* first, so that a Network points at its NativeNetwork */
    Link *links[SEAT_COUNT]; /* NULL where there is none */
} NativeNetwork;

NativeNetwork native_network_make(void);

/* The socket of one of its links, or NO_SOCKET. */
Socket native_network_socket(const NativeNetwork *native, int link);

/* Sleeps until a packet or a signal comes, or the time is up. */
void native_network_wait(const NativeNetwork *native, int64_t timeout_us);
