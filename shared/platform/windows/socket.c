#include "shared/platform/socket.h"

#include <errno.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/platform/berkeley.h"
#include "shared/platform/native/calls.h"
#include "shared/platform/time.h"
#include "shared/platform/windows/win32.h"

#include <iphlpapi.h>
#include <mswsock.h>

enum {
    LEAST_SEND_BUFFER_BYTES = 16 * 1024
};

/* No socket reaches a child in any case: process.c names the handles that do. */
void socket_prepare(Socket socket) {
    ioctlsocket(system_socket(socket), (long)FIONBIO, &(u_long){1});
}

void socket_close(Socket socket) {
    closesocket(system_socket(socket));
}

int socket_take_error(void) {
    int cause = errno_of((DWORD)WSAGetLastError());
    WSASetLastError(0);
    return cause;
}

/* Binds it to a free port on loopback, and says which. */
static bool bind_to_loopback(Socket socket, struct sockaddr_in *address) {
    *address =
        (struct sockaddr_in){.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    return bind(system_socket(socket), (struct sockaddr *)address, sizeof *address) == 0 &&
           getsockname(system_socket(socket), (struct sockaddr *)address,
                       &(int){sizeof *address}) == 0;
}

/* Two UDP sockets, each of which hears only the other. */
bool socket_pair(Socket ends[2]) {
    struct sockaddr_in addresses[2];
    bool made = true;
    for (int i = 0; i < 2; i++) {
        ends[i] = udp_open();
        made = made && bind_to_loopback(ends[i], &addresses[i]);
    }
    for (int i = 0; i < 2; i++) {
        made = made && connect(system_socket(ends[i]), (struct sockaddr *)&addresses[1 - i],
                               sizeof *addresses) == 0;
    }
    if (!made) {
        errno = socket_take_error();
        socket_close(ends[0]);
        socket_close(ends[1]);
    }
    return made;
}

/* Windows allows it unasked. Its SO_REUSEADDR would let two servers take one port. */
void socket_allow_restart(Socket socket) {
    (void)socket;
}

/* The nearest that Windows has is a small buffer, which must also hold what is on its way. */
void socket_limit_unsent(Socket socket, int bytes) {
    socket_set_option(socket, SOL_SOCKET, SO_SNDBUF, max_int(bytes, LEAST_SEND_BUFFER_BYTES));
}

/* Otherwise a datagram sent to a closed port makes the next read fail, whoever it is from. */
void udp_prepare(Socket socket) {
    socket_prepare(socket);
    WSAIoctl(system_socket(socket), SIO_UDP_CONNRESET, &(BOOL){FALSE}, sizeof(BOOL), NULL, 0,
             &(DWORD){0}, NULL, NULL);
}

bool udp_receive(Socket socket, void *bytes, size_t capacity, Datagram *datagram) {
    struct sockaddr_in from = {0};
    int size = recvfrom(system_socket(socket), bytes, (int)capacity, 0, (struct sockaddr *)&from,
                        &(int){sizeof from});
    if (size < 0 && WSAGetLastError() != WSAEMSGSIZE) { /* which only means that it was cut short */
        return false;
    }
    *datagram = (Datagram){.from = {ip_from_v4(ntohl(from.sin_addr.s_addr)), ntohs(from.sin_port)},
                           .size = size < 0 ? capacity : (size_t)size};
    return true;
}

void udp_ask_for_waits(Socket socket) {
    (void)socket;
}

int64_t udp_last_arrival(Socket socket) {
    (void)socket;
    return 0;
}

bool udp_notes_arrivals(void) {
    return false;
}

void platform_wait_which(const Socket *sockets, int count, int64_t timeout_us, bool *readable) {
    WSAPOLLFD watched[PLATFORM_WAIT_MAX_SOCKETS];
    ULONG used = 0;
    count = min_int(count, PLATFORM_WAIT_MAX_SOCKETS);
    for (int i = 0; i < count; i++) {
        if (sockets[i] != NO_SOCKET) {
            watched[used++] = (WSAPOLLFD){.fd = system_socket(sockets[i]), .events = POLLRDNORM};
        }
    }
    int ready = used > 0 ? WSAPoll(watched, used, (int)milliseconds_of(timeout_us)) : -1;
    if (ready < 0) { /* WSAPoll will not wait for nothing */
        platform_sleep_us(timeout_us);
    }
    for (int i = 0, next = 0; i < count; i++) {
        readable[i] = sockets[i] != NO_SOCKET && ready > 0 && watched[next++].revents;
    }
}

/* For the caller to free. NULL if there are none. */
static IP_ADAPTER_ADDRESSES *list_adapters(void) {
    const ULONG wanted = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST |
                         GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    IP_ADAPTER_ADDRESSES *all = NULL;
    ULONG size = 16 * 1024;
    ULONG result = ERROR_BUFFER_OVERFLOW;
    while (result == ERROR_BUFFER_OVERFLOW) {
        all = memory_resize(all, size, 1);
        result = GetAdaptersAddresses(AF_INET, wanted, NULL, all, &size);
    }
    if (result != ERROR_SUCCESS) {
        free(all);
        return NULL;
    }
    return all;
}

static int add_addresses(const IP_ADAPTER_ADDRESSES *adapter, Interface *interfaces, int capacity) {
    int count = 0;
    for (const IP_ADAPTER_UNICAST_ADDRESS *one = adapter->FirstUnicastAddress;
         one && count < capacity; one = one->Next) {
        Ip ip = socket_ip_of(one->Address.lpSockaddr);
        bool broadcasts =
            adapter->IfType != IF_TYPE_SOFTWARE_LOOPBACK && one->OnLinkPrefixLength < 31;
        uint32_t broadcast = broadcasts ? ip_to_v4(ip) | UINT32_MAX >> one->OnLinkPrefixLength : 0;
        interfaces[count++] = (Interface){ip, ip_from_v4(broadcast)};
    }
    return count;
}

/* Those that lead to a router come first. The others are mostly virtual machines', which would
 * make a useless invitation. */
int platform_interfaces(Interface *interfaces, int capacity) {
    IP_ADAPTER_ADDRESSES *all = list_adapters();
    int count = 0;
    for (int routed = 1; routed >= 0; routed--) {
        for (const IP_ADAPTER_ADDRESSES *one = all; one; one = one->Next) {
            if (one->OperStatus == IfOperStatusUp && (one->FirstGatewayAddress != NULL) == routed) {
                count += add_addresses(one, &interfaces[count], capacity - count);
            }
        }
    }
    free(all);
    return count;
}

bool platform_firewall_asks(void) {
    return true;
}
