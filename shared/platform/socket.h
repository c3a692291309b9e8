/* Sockets, waiting for them, and this machine's place on the network. */
#pragma once

#include <stddef.h>

#include "shared/base/ip.h"

typedef int Socket;

enum {
    NO_SOCKET = -1,
    PLATFORM_WAIT_MAX_SOCKETS = 4096,
};

/* Waits until one of `sockets` can be read, which is when it returns true, or until a signal comes
 * or the time is up. NO_SOCKET is skipped. A timeout of 0 or less only looks. A stop signal that
 * comes just before the call is noticed only when the wait ends. */
bool platform_wait(const Socket *sockets, int count, int64_t timeout_us);

/* The same, and sets `readable[i]` for each socket. */
void platform_wait_which(const Socket *sockets, int count, int64_t timeout_us, bool *readable);

/* A UDP socket on any port, which may broadcast and never waits. If it returns NO_SOCKET, errno
 * says why. */
Socket udp_open(void);

/* Of any kind but local_socket.h's. */
void socket_close(Socket socket);

/* Readies a socket that a library has made, as udp_open readies its own. */
void udp_prepare(Socket socket);

/* Why this thread's last call on a socket failed, as an errno, which is then forgotten. It is for
 * a library's calls, since not every system puts that in errno. */
int socket_take_error(void);

/* A datagram that cannot be sent is lost, like any other. */
void udp_send(Socket socket, Endpoint to, const void *bytes, size_t size);

typedef struct {
    Endpoint from;
    size_t size;
    int64_t waited_us; /* how long it lay in the socket, or 0 if the system does not say */
} Datagram;

/* False if nothing has come. */
bool udp_receive(Socket socket, void *bytes, size_t capacity, Datagram *datagram);

/* When the datagram that was last read from the socket had arrived, by platform_calendar_us.
 * 0 if the system does not say. */
int64_t udp_last_arrival(Socket socket);
bool udp_notes_arrivals(void);

/* Asks for buffers of this size both ways, and returns how much the system allows for receiving. */
int udp_grow_buffers(Socket socket, int bytes);

typedef struct {
    Ip ip;
    Ip broadcast; /* IP_ANY if it has none, as loopback does not */
} Interface;

/* Lists the IPv4 interfaces that are up, and returns how many. */
int platform_interfaces(Interface *interfaces, int capacity);

/* Whether the system asks the user before it lets other machines reach a program. */
bool platform_firewall_asks(void);

/* Asks for the address of a name: IPv4, unless it has only IPv6. It may wait for many seconds. */
bool platform_resolve(const char *name, Ip *ip);
