#include "shared/platform/socket.h"

#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/sockios.h>
#endif

#include "shared/platform/berkeley.h"
#include "shared/platform/native/calls.h"
#include "shared/platform/time.h"

void socket_prepare(Socket socket) {
    fcntl(socket, F_SETFL, O_NONBLOCK);
    fcntl(socket, F_SETFD, FD_CLOEXEC);
}

void socket_close(Socket socket) {
    close(socket);
}

int socket_take_error(void) {
    int cause = errno;
    errno = 0;
    return cause;
}

bool socket_pair(Socket ends[2]) {
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return false;
    }
    socket_prepare(ends[0]);
    socket_prepare(ends[1]);
    return true;
}

void socket_allow_restart(Socket socket) {
    socket_set_option(socket, SOL_SOCKET, SO_REUSEADDR, 1);
}

void socket_limit_unsent(Socket socket, int bytes) {
    socket_set_option(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, bytes);
}

void udp_prepare(Socket socket) {
    socket_prepare(socket);
}

void udp_ask_for_waits(Socket socket) {
    socket_set_option(socket, SOL_SOCKET, SO_TIMESTAMP, 1);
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

bool udp_notes_arrivals(void) {
#ifdef __linux__
    return true;
#else
    return false;
#endif
}

/* Not every system gives a mask a family. */
static uint32_t mask_of(const struct sockaddr *mask) {
    struct sockaddr_in v4;
    memcpy(&v4, mask, sizeof v4);
    return ntohl(v4.sin_addr.s_addr);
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
        uint32_t ip = ip_to_v4(socket_ip_of(one->ifa_addr));
        uint32_t host_bits = one->ifa_netmask ? ~mask_of(one->ifa_netmask) : 0;
        bool broadcasts = (one->ifa_flags & IFF_BROADCAST) && host_bits > 1;
        interfaces[count++] =
            (Interface){ip_from_v4(ip), ip_from_v4(broadcasts ? ip | host_bits : 0)};
    }
    freeifaddrs(all);
    return count;
}

bool platform_firewall_asks(void) {
    return false;
}
