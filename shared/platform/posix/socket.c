#include "shared/platform/socket.h"

#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/sockios.h>
#endif

#include "shared/platform/time.h"

Socket udp_open(void) {
    int udp = socket(AF_INET, SOCK_DGRAM, 0);
    int on = 1;
    int buffer_bytes = 1 << 20; /* a LAN search sends 8 large datagrams for each adapter at once */
    if (udp < 0) {
        return NO_SOCKET;
    }
    fcntl(udp, F_SETFL, O_NONBLOCK);
    fcntl(udp, F_SETFD, FD_CLOEXEC);
    setsockopt(udp, SOL_SOCKET, SO_BROADCAST, &on, sizeof on);
    setsockopt(udp, SOL_SOCKET, SO_TIMESTAMP, &on, sizeof on);
    setsockopt(udp, SOL_SOCKET, SO_SNDBUF, &buffer_bytes, sizeof buffer_bytes);
    return udp;
}

void udp_close(Socket socket) {
    close(socket);
}

void udp_send(Socket socket, Endpoint to, const void *bytes, size_t size) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons(to.port),
                                  .sin_addr.s_addr = htonl(ip_to_v4(to.ip))};
    sendto(socket, bytes, size, 0, (struct sockaddr *)&address, sizeof address);
}

static int64_t time_queued_us(struct msghdr *message) {
    struct cmsghdr *note = CMSG_FIRSTHDR(message);
    if (!note || note->cmsg_level != SOL_SOCKET || note->cmsg_type != SCM_TIMESTAMP) {
        return 0;
    }
    struct timeval stamp;
    memcpy(&stamp, CMSG_DATA(note), sizeof stamp);
    return platform_calendar_us() - ((int64_t)stamp.tv_sec * US_PER_SECOND + stamp.tv_usec);
}

bool udp_receive(Socket socket, void *bytes, size_t capacity, Datagram *datagram) {
    _Alignas(struct cmsghdr) uint8_t notes[64];
    struct sockaddr_in from = {0};
    struct msghdr message = {.msg_name = &from,
                             .msg_namelen = sizeof from,
                             .msg_iov = &(struct iovec){bytes, capacity},
                             .msg_iovlen = 1,
                             .msg_control = notes,
                             .msg_controllen = sizeof notes};
    ssize_t size = recvmsg(socket, &message, 0);
    if (size < 0) {
        return false;
    }
    *datagram = (Datagram){.from = {ip_from_v4(ntohl(from.sin_addr.s_addr)), ntohs(from.sin_port)},
                           .size = (size_t)size,
                           .waited_us = time_queued_us(&message)};
    return true;
}

int64_t udp_last_arrival(Socket socket) {
#ifdef __linux__
    struct timeval stamp;
    if (ioctl(socket, SIOCGSTAMP, &stamp) == 0) {
        return (int64_t)stamp.tv_sec * US_PER_SECOND + stamp.tv_usec;
    }
#endif
    (void)socket;
    return 0;
}

int udp_grow_buffers(Socket socket, int bytes) {
    setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &bytes, sizeof bytes);
    setsockopt(socket, SOL_SOCKET, SO_RCVBUF, &bytes, sizeof bytes);
    int granted = 0;
    getsockopt(socket, SOL_SOCKET, SO_RCVBUF, &granted, &(socklen_t){sizeof granted});
    return granted;
}

static uint32_t ip_of(const struct sockaddr *address) {
    struct sockaddr_in ipv4;
    memcpy(&ipv4, address, sizeof ipv4);
    return ntohl(ipv4.sin_addr.s_addr);
}

int platform_interfaces(Interface *interfaces, int capacity) {
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) != 0) {
        return 0;
    }
    int count = 0;
    for (struct ifaddrs *one = all; one && count < capacity; one = one->ifa_next) {
        if (!one->ifa_addr || one->ifa_addr->sa_family != AF_INET || !(one->ifa_flags & IFF_UP)) {
            continue;
        }
        /* Worked out from the mask, since an address set by hand often has none recorded. */
        uint32_t ip = ip_of(one->ifa_addr);
        uint32_t host_bits = one->ifa_netmask ? ~ip_of(one->ifa_netmask) : 0;
        bool broadcasts = (one->ifa_flags & IFF_BROADCAST) && host_bits > 1;
        interfaces[count++] =
            (Interface){ip_from_v4(ip), ip_from_v4(broadcasts ? ip | host_bits : 0)};
    }
    freeifaddrs(all);
    return count;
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
    if (v4) {
        *ip = ip_from_v4(ip_of(v4->ai_addr));
    } else {
        struct sockaddr_in6 v6;
        memcpy(&v6, all->ai_addr, sizeof v6);
        memcpy(ip->bytes, &v6.sin6_addr, sizeof ip->bytes);
    }
    freeaddrinfo(all);
    return true;
}
