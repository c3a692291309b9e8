/* The router, in either of the two languages that it may speak. Every call may wait for seconds,
 * and what it returns is only the router's word. Private to this folder. */
#pragma once

#include "shared/base/ip.h"

/* The way to the internet. */
typedef struct {
    Ip gateway;
    Ip own; /* this machine, as the gateway sees it */
} Route;

typedef struct {
    bool tcp;
    uint16_t inside, outside; /* ports */
    uint32_t seconds;
} Mapping;

typedef struct Router Router;
struct Router {
    /* False if it does not answer. IP_ANY if it has none, or names something that is no address. */
    bool (*ask_address)(Router *router, Ip *outside);
    /* Makes or renews a mapping. The router may change its outside port and its seconds. */
    bool (*map)(Router *router, Mapping *mapping);
    void (*unmap)(Router *router, Mapping mapping);
    void (*close)(Router *router);
};

/* False if this machine has no gateway. It sends nothing. */
bool route_find(Route *route);

/* NULL if there is none. Both talk to the gateway, and to nobody else who answers. */
Router *natpmp_router_open(Route route);
Router *upnp_router_open(Route route);
