/* UPnP: a multicast search, and then SOAP over HTTP to whatever URLs the answers name. */
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/net/forward/router.h"

enum {
    SEARCH_MS = 1000,
    SEARCH_HOPS = 1,
    DESCRIPTIONS_MAX = 4,
};

typedef struct {
    Router router; /* first, so that a Router points at its UpnpRouter */
    struct UPNPUrls urls;
    struct IGDdatas description;
    IpText own;
} UpnpRouter;

typedef struct {
    char text[12];
} NumberText;

static NumberText number_text(uint32_t number) {
    NumberText digits;
    snprintf(digits.text, sizeof digits.text, "%u", number);
    return digits;
}

/* Anyone on the network can answer the search, and could have us send requests anywhere. */
static bool leads_to(const char *url, Ip gateway) {
    char start[sizeof(IpText) + sizeof "http://"];
    size_t length = (size_t)snprintf(start, sizeof start, "http://%s", ip_text(gateway).text);
    if (!url || strncmp(url, start, length) != 0 || strpbrk(url, " \r\n")) {
        return false;
    }
    const char *rest = url + length;
    return rest[*rest == ':' ? 1 + strspn(rest + 1, "0123456789") : 0] == '/';
}

static bool ask_address(Router *router, Ip *outside) {
    const UpnpRouter *upnp = (UpnpRouter *)router;
    char text[64] = "";
    int result =
        UPNP_GetExternalIPAddress(upnp->urls.controlURL, upnp->description.first.servicetype, text);
    if (result != UPNPCOMMAND_SUCCESS || !ip_parse(text, outside)) {
        *outside = IP_ANY;
    }
    return result != UPNPCOMMAND_HTTP_ERROR;
}

static bool map(Router *router, Mapping *mapping) {
    const UpnpRouter *upnp = (UpnpRouter *)router;
    return UPNP_AddPortMapping(upnp->urls.controlURL, upnp->description.first.servicetype,
                               number_text(mapping->outside).text,
                               number_text(mapping->inside).text, upnp->own.text, "Caveman",
                               mapping->tcp ? "TCP" : "UDP", NULL,
                               number_text(mapping->seconds).text) == UPNPCOMMAND_SUCCESS;
}

static void unmap(Router *router, Mapping mapping) {
    const UpnpRouter *upnp = (UpnpRouter *)router;
    UPNP_DeletePortMapping(upnp->urls.controlURL, upnp->description.first.servicetype,
                           number_text(mapping.outside).text, mapping.tcp ? "TCP" : "UDP", NULL);
}

static void close_router(Router *router) {
    FreeUPNPUrls(&((UpnpRouter *)router)->urls);
    free(router);
}

/* A router for DSL describes two ways out, of which only one is in use. */
static bool choose_connection(UpnpRouter *upnp, const char *url, Ip gateway) {
    struct IGDdatas *description = &upnp->description;
    if (description->second.servicetype[0] && leads_to(upnp->urls.controlURL, gateway) &&
        !UPNPIGD_IsConnected(&upnp->urls, description)) {
        description->first = description->second;
        FreeUPNPUrls(&upnp->urls);
        GetUPNPUrls(&upnp->urls, description, url, 0);
    }
    return description->first.servicetype[0] && leads_to(upnp->urls.controlURL, gateway);
}

static Router *open_described(const char *url, Route route) {
    UpnpRouter *upnp = memory_alloc(1, sizeof *upnp);
    upnp->router = (Router){ask_address, map, unmap, close_router};
    upnp->own = ip_text(route.own);
    if (!UPNP_GetIGDFromUrl(url, &upnp->urls, &upnp->description, NULL, 0) ||
        !choose_connection(upnp, url, route.gateway)) {
        close_router(&upnp->router);
        return NULL;
    }
    return &upnp->router;
}

Router *upnp_router_open(Route route) {
    static const char *const kinds[] = {"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                        NULL};
    const char *no_minissdpd = "";
    struct UPNPDev *devices =
        upnpDiscoverDevices(kinds, SEARCH_MS, ip_text(route.own).text, no_minissdpd,
                            UPNP_LOCAL_PORT_ANY, false, SEARCH_HOPS, NULL, false);
    Router *router = NULL;
    int tries = 0;
    for (const struct UPNPDev *one = devices; one && !router; one = one->pNext) {
        if (leads_to(one->descURL, route.gateway) && tries++ < DESCRIPTIONS_MAX) {
            router = open_described(one->descURL, route);
        }
    }
    freeUPNPDevlist(devices);
    return router;
}
