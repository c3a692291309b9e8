/* The system's own calls for sockets, for the platform and for code that shares a library's. */
#pragma once

#include <string.h>

#include "shared/platform/socket.h"

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
typedef SOCKET SystemSocket; /* as wide as a pointer, but its value fits a Socket */
typedef int SocketSize;
enum {
    SHUT_BOTH_WAYS = SD_BOTH
};
#else
#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
typedef int SystemSocket;
typedef size_t SocketSize;
enum {
    SHUT_BOTH_WAYS = SHUT_RDWR
};
#endif

static inline SystemSocket system_socket(Socket socket) {
    return (SystemSocket)socket;
}

static inline void socket_set_option(Socket socket, int level, int name, int value) {
    setsockopt(system_socket(socket), level, name, (const void *)&value, sizeof value);
}

static inline Ip socket_ip_of(const struct sockaddr *address) {
    if (address->sa_family == AF_INET6) {
        Ip ip;
        memcpy(ip.bytes, (const char *)address + offsetof(struct sockaddr_in6, sin6_addr),
               sizeof ip.bytes);
        return ip;
    }
    struct sockaddr_in v4;
    memcpy(&v4, address, sizeof v4);
    return ip_from_v4(ntohl(v4.sin_addr.s_addr));
}
