#include "shared/platform/tcp.h"

#include <errno.h>

#include "shared/platform/berkeley.h"
#include "shared/platform/native/calls.h"

enum {
    BACKLOG = 512,
    UNSENT_BYTES = 128,
};

typedef union {
    struct sockaddr_in6 v6;
    struct sockaddr_in v4;
    struct sockaddr any;
} SocketAddress;

Socket tcp_listen(Endpoint local) {
    SocketAddress address = {.v6 = {.sin6_family = AF_INET6, .sin6_port = htons(local.port)}};
    socklen_t size = sizeof address.v6;
    Socket tcp = ip_is_any(local.ip) ? (Socket)socket(AF_INET6, SOCK_STREAM, 0) : NO_SOCKET;
    if (tcp >= 0) {
        socket_set_option(tcp, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    } else {
        address.v4 = (struct sockaddr_in){.sin_family = AF_INET,
                                          .sin_port = htons(local.port),
                                          .sin_addr.s_addr = htonl(ip_to_v4(local.ip))};
        size = sizeof address.v4;
        tcp = (Socket)socket(AF_INET, SOCK_STREAM, 0);
    }
    if (tcp < 0) {
        errno = socket_take_error();
        return NO_SOCKET;
    }
    socket_prepare(tcp);
    socket_allow_restart(tcp);
    if (bind(system_socket(tcp), &address.any, size) != 0 ||
        listen(system_socket(tcp), BACKLOG) != 0) {
        int cause = socket_take_error();
        socket_close(tcp);
        errno = cause;
        return NO_SOCKET;
    }
    return tcp;
}

Socket tcp_accept(Socket listening, Ip *remote, Ip *local) {
    SocketAddress address = {0};
    Socket tcp =
        (Socket)accept(system_socket(listening), &address.any, &(socklen_t){sizeof address});
    if (tcp < 0) {
        return NO_SOCKET;
    }
    socket_prepare(tcp);
    *remote = socket_ip_of(&address.any);
    getsockname(system_socket(tcp), &address.any, &(socklen_t){sizeof address});
    *local = socket_ip_of(&address.any);
    return tcp;
}

void tcp_keep_fresh(Socket socket) {
    socket_set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1);
    socket_limit_unsent(socket, UNSENT_BYTES);
}

void tcp_cut(Socket socket) {
    shutdown(system_socket(socket), SHUT_BOTH_WAYS);
}
