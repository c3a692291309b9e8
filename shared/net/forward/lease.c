#include "shared/net/forward/lease.h"

#include "shared/base/ip_scope.h"
#include "shared/base/numbers.h"

enum {
    PORT_TRIES = 4,
    FIRST_FREE_PORT = 1024,
    PORT_STRIDE = 101, /* clear of the neighbouring ports, which other games here would ask for */
};

static Mapping mapping_of(const Lease *lease, bool tcp, uint16_t outside) {
    return (Mapping){tcp, lease->inside, outside, LEASE_SECONDS};
}

static bool is_usable(Mapping mapping) {
    return mapping.outside != 0 && mapping.seconds != 0;
}

static bool map_both(Lease *lease, Router *router, uint16_t wanted) {
    Mapping udp = mapping_of(lease, false, wanted);
    if (!router->map(router, &udp)) {
        return false;
    }
    Mapping tcp = mapping_of(lease, true, udp.outside);
    bool has_tcp = lease->tcp && is_usable(udp) && router->map(router, &tcp);
    if (is_usable(udp) && has_tcp == lease->tcp && is_usable(tcp) && tcp.outside == udp.outside) {
        lease->outside.port = udp.outside;
        lease->seconds = (uint32_t)min_int64(min_int64(udp.seconds, tcp.seconds), LEASE_SECONDS);
        return true;
    }
    router->unmap(router, udp);
    if (has_tcp) {
        router->unmap(router, tcp);
    }
    return false;
}

static uint16_t next_port(uint16_t port) {
    return (uint16_t)max_int((port + PORT_STRIDE) % UINT16_MAX, FIRST_FREE_PORT);
}

ForwardingState lease_take(Lease *lease, Router *router) {
    Ip ip;
    if (!router->ask_address(router, &ip)) {
        return FORWARDING_NO_ROUTER;
    }
    if (!ip_is_v4(ip) || !ip_is_public(ip)) {
        lease_give_back(lease, router);
        return FORWARDING_BEHIND_ANOTHER;
    }
    lease->outside.ip = ip;
    uint16_t port = lease->outside.port ? lease->outside.port : lease->inside;
    for (int i = 0; i < PORT_TRIES; i++, port = next_port(port)) {
        if (map_both(lease, router, port)) {
            return FORWARDING_OPEN;
        }
        lease_give_back(lease, router);
    }
    return FORWARDING_REFUSED;
}

void lease_give_back(Lease *lease, Router *router) {
    if (lease->seconds > 0) {
        router->unmap(router, mapping_of(lease, false, lease->outside.port));
        if (lease->tcp) {
            router->unmap(router, mapping_of(lease, true, lease->outside.port));
        }
    }
    lease->seconds = 0;
}
