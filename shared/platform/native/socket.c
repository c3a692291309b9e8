/* The part of socket.h that Berkeley's calls cover on every system. */
#include <errno.h>
#include <string.h>

#include "shared/base/numbers.h"
#include "shared/platform/berkeley.h"
#include "shared/platform/native/calls.h"

Socket udp_open(void) {
    Socket udp = (Socket)socket(AF_INET, SOCK_DGRAM, 0);
    if (udp == NO_SOCKET) {
        errno = socket_take_error();
        return NO_SOCKET;
    }
    udp_prepare(udp);
    udp_ask_for_waits(udp);
    socket_set_option(udp, SOL_SOCKET, SO_BROADCAST, 1);
    /* A LAN search sends 8 large datagrams for each adapter at once. */
    socket_set_option(udp, SOL_SOCKET, SO_SNDBUF, 1 << 20);
    return udp;
}

void udp_send(Socket socket, Endpoint to, const void *bytes, size_t size) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons(to.port),
                                  .sin_addr.s_addr = htonl(ip_to_v4(to.ip))};
    sendto(system_socket(socket), bytes, (SocketSize)size, 0, (struct sockaddr *)&address,
           sizeof address);
}

int udp_grow_buffers(Socket socket, int bytes) {
    socket_set_option(socket, SOL_SOCKET, SO_SNDBUF, bytes);
    socket_set_option(socket, SOL_SOCKET, SO_RCVBUF, bytes);
    int granted = 0;
    getsockopt(system_socket(socket), SOL_SOCKET, SO_RCVBUF, (void *)&granted,
               &(socklen_t){sizeof granted});
    return granted;
}

bool platform_resolve(const char *name, Ip *ip) {
    struct addrinfo *all = NULL;
    if (getaddrinfo(name, NULL, &(struct addrinfo){.ai_socktype = SOCK_DGRAM}, &all) != 0 || !all) {
        return false;
    }
    const struct addrinfo *v4 = all;
    while (v4 && v4->ai_family != AF_INET) {
        v4 = v4->ai_next;
    }
    *ip = socket_ip_of(v4 ? v4->ai_addr : all->ai_addr);
    freeaddrinfo(all);
    return true;
}

bool platform_wait(const Socket *sockets, int count, int64_t timeout_us) {
    bool readable[PLATFORM_WAIT_MAX_SOCKETS];
    count = min_int(count, PLATFORM_WAIT_MAX_SOCKETS);
    platform_wait_which(sockets, count, timeout_us, readable);
    return memchr(readable, true, (size_t)count) != NULL;
}
