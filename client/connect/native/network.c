#include "client/connect/native/network.h"

#include "client/connect/native/dialled_link.h"
#include "client/connect/native/server_thread.h"
#include "shared/net/lan/search.h"
#include "shared/net/secure/link.h"

static void replace_link(NativeNetwork *native, const Link *old, Link *new) {
    for (int i = 0; i < SEAT_COUNT; i++) {
        if (native->links[i] == old) {
            native->links[i] = new;
            return;
        }
    }
}

static Link *dial(Network *network, const Address *server) {
    Link *link = secure_link_new(dialled_link_new(server), server->fragment.key);
    replace_link((NativeNetwork *)network, NULL, link);
    return link;
}

static void hang_up(Network *network, Link *link) {
    replace_link((NativeNetwork *)network, link, NULL);
    dialled_link_free(secure_link_inner(link));
    secure_link_free(link);
}

static HostedServer *host(Network *network, const ServerConfig *config, Error *error) {
    (void)network;
    return server_thread_start(config, error);
}

static Search *search(Network *network, Ip only_ip, uint64_t fingerprint, Error *error) {
    (void)network;
    return lan_search_open(only_ip, fingerprint, error);
}

NativeNetwork native_network_make(void) {
    return (NativeNetwork){.network = {dial, hang_up, host, search}};
}

Socket native_network_socket(const NativeNetwork *native, int link) {
    return native->links[link] ? dialled_link_socket(secure_link_inner(native->links[link]))
                               : NO_SOCKET;
}

void native_network_wait(const NativeNetwork *native, int64_t timeout_us) {
    Socket sockets[SEAT_COUNT];
    for (int i = 0; i < SEAT_COUNT; i++) {
        sockets[i] = native_network_socket(native, i);
    }
    platform_wait(sockets, SEAT_COUNT, timeout_us);
}
