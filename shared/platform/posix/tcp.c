#include "shared/platform/tcp.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    BACKLOG = 512,
    UNSENT_BYTES = 128,
};

typedef union {
    struct sockaddr_in6 v6;
    struct sockaddr_in v4;
    struct sockaddr any;
} SocketAddress;

static void set_option(Socket socket, int level, int name, int value) {
    setsockopt(socket, level, name, &value, sizeof value);
}

static void set_flags(Socket socket) {
    fcntl(socket, F_SETFL, O_NONBLOCK);
    fcntl(socket, F_SETFD, FD_CLOEXEC);
}

Socket tcp_listen(Endpoint local) {
    SocketAddress address = {.v6 = {.sin6_family = AF_INET6, .sin6_port = htons(local.port)}};
    socklen_t size = sizeof address.v6;
    Socket tcp = ip_is_any(local.ip) ? socket(AF_INET6, SOCK_STREAM, 0) : NO_SOCKET;
    if (tcp >= 0) {
        set_option(tcp, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    } else {
        address.v4 = (struct sockaddr_in){.sin_family = AF_INET,
                                          .sin_port = htons(local.port),
                                          .sin_addr.s_addr = htonl(ip_to_v4(local.ip))};
        size = sizeof address.v4;
        tcp = socket(AF_INET, SOCK_STREAM, 0);
    }
    if (tcp < 0) {
        return NO_SOCKET;
    }
    set_flags(tcp);
    set_option(tcp, SOL_SOCKET, SO_REUSEADDR, 1); /* or a restart would have to wait a minute */
    if (bind(tcp, &address.any, size) != 0 || listen(tcp, BACKLOG) != 0) {
        int cause = errno;
        close(tcp);
        errno = cause;
        return NO_SOCKET;
    }
    return tcp;
}

static Ip ip_of(const SocketAddress *address) {
    Ip ip;
    memcpy(ip.bytes, &address->v6.sin6_addr, sizeof ip.bytes);
    return address->any.sa_family == AF_INET6 ? ip : ip_from_v4(ntohl(address->v4.sin_addr.s_addr));
}

Socket tcp_accept(Socket listening, Ip *remote, Ip *local) {
    SocketAddress address = {0};
    Socket tcp = accept(listening, &address.any, &(socklen_t){sizeof address});
    if (tcp < 0) {
        return NO_SOCKET;
    }
    set_flags(tcp);
    *remote = ip_of(&address);
    getsockname(tcp, &address.any, &(socklen_t){sizeof address});
    *local = ip_of(&address);
    return tcp;
}

void tcp_keep_fresh(Socket socket) {
    set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, UNSENT_BYTES);
}

void tcp_cut(Socket socket) {
    shutdown(socket, SHUT_RDWR);
}

void tcp_close(Socket socket) {
    close(socket);
}
