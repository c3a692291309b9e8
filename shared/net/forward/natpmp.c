/* NAT-PMP (RFC 6886): a datagram to the gateway, and one back. */
#include <natpmp.h>

#include "shared/base/memory.h"
#include "shared/net/forward/router.h"
#include "shared/platform/berkeley.h"
#include "shared/platform/time.h"

enum {
    PATIENCE_US = 1500 * US_PER_MS, /* three tries; the library would go on for two minutes */
    LOOK_US = 50 * US_PER_MS,
    SHORTEST_ANSWER = 12,
    MAPPING_ANSWER = 16,
    DATAGRAM_BYTES = 1500,
};

typedef struct {
    Router router; /* first, so that a Router points at its NatpmpRouter */
    natpmp_t library;
} NatpmpRouter;

typedef enum {
    SILENCE,
    NO,
    YES,
} Answer;

bool route_find(Route *route) {
    natpmp_t library;
    struct sockaddr_in own = {0};
    bool found = initnatpmp(&library, false, 0) == 0 &&
                 getsockname(system_socket(library.s), (struct sockaddr *)&own,
                             &(socklen_t){sizeof own}) == 0;
    *route = (Route){ip_from_v4(ntohl(library.gateway)), ip_from_v4(ntohl(own.sin_addr.s_addr))};
    closenatpmp(&library);
    return found && !ip_is_any(route->gateway);
}

/* The library checks no length, and would read a short datagram's end from its own stack. So it is
 * called only for one that is long enough, or to send the request again. */
static bool drop_if_short(SystemSocket socket) {
    char bytes[DATAGRAM_BYTES];
    ssize_t size = recv(socket, bytes, sizeof bytes, MSG_PEEK);
    bool is_short =
        size >= 0 && (size < SHORTEST_ANSWER || (size < MAPPING_ANSWER && (bytes[1] & 0x7f) != 0));
    if (is_short) {
        recv(socket, bytes, sizeof bytes, 0);
    }
    return is_short;
}

static Answer await(natpmp_t *library, int type, natpmpresp_t *response) {
    for (int64_t deadline = platform_now_us() + PATIENCE_US; platform_now_us() < deadline;) {
        platform_wait(&library->s, 1, LOOK_US);
        if (drop_if_short(system_socket(library->s))) {
            continue;
        }
        int result = readnatpmpresponseorretry(library, response);
        if (result == 0 && response->type == type) {
            return YES;
        }
        if (result == 0) {
            library->has_pending_request = true; /* that was a late answer to an earlier one */
        } else if (result == NATPMP_ERR_NOTAUTHORIZED || result == NATPMP_ERR_NETWORKFAILURE ||
                   result == NATPMP_ERR_OUTOFRESOURCES) {
            return NO;
        } else if (result != NATPMP_TRYAGAIN) {
            break;
        }
    }
    return SILENCE;
}

static bool ask_address(Router *router, Ip *outside) {
    natpmp_t *library = &((NatpmpRouter *)router)->library;
    natpmpresp_t response = {0};
    Answer answer = sendpublicaddressrequest(library) < 0
                        ? SILENCE
                        : await(library, NATPMP_RESPTYPE_PUBLICADDRESS, &response);
    *outside = answer == YES ? ip_from_v4(ntohl(response.pnu.publicaddress.addr.s_addr)) : IP_ANY;
    return answer != SILENCE;
}

static bool map(Router *router, Mapping *mapping) {
    natpmp_t *library = &((NatpmpRouter *)router)->library;
    int protocol = mapping->tcp ? NATPMP_PROTOCOL_TCP : NATPMP_PROTOCOL_UDP;
    int type = mapping->tcp ? NATPMP_RESPTYPE_TCPPORTMAPPING : NATPMP_RESPTYPE_UDPPORTMAPPING;
    natpmpresp_t response = {0};
    if (sendnewportmappingrequest(library, protocol, mapping->inside, mapping->outside,
                                  mapping->seconds) < 0 ||
        await(library, type, &response) != YES ||
        response.pnu.newportmapping.privateport != mapping->inside) {
        return false;
    }
    mapping->outside = response.pnu.newportmapping.mappedpublicport;
    mapping->seconds = response.pnu.newportmapping.lifetime;
    return true;
}

static void unmap(Router *router, Mapping mapping) {
    map(router, &(Mapping){.tcp = mapping.tcp, .inside = mapping.inside});
}

static void close_router(Router *router) {
    closenatpmp(&((NatpmpRouter *)router)->library);
    free(router);
}

Router *natpmp_router_open(Route route) {
    NatpmpRouter *natpmp = memory_alloc(1, sizeof *natpmp);
    natpmp->router = (Router){ask_address, map, unmap, close_router};
    if (initnatpmp(&natpmp->library, true, htonl(ip_to_v4(route.gateway))) != 0) {
        close_router(&natpmp->router);
        return NULL;
    }
    return &natpmp->router;
}
