/* UPnP: a multicast search, and then SOAP over HTTP to whatever URLs the answers name. */
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpreplyparse.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/net/forward/exchange.h"
#include "shared/net/forward/router.h"

#define MAPPING_KEY                                                                                \
    "<NewRemoteHost></NewRemoteHost><NewExternalPort>%d</NewExternalPort>"                         \
    "<NewProtocol>%s</NewProtocol>"

enum {
    SEARCH_MS = 1000,
    SEARCH_HOPS = 1,
    DESCRIPTIONS_MAX = 4,
    ARGUMENTS_SIZE = 512,
    HTTP_OK = 200,
};

typedef struct {
    Router router; /* first, so that a Router points at its UpnpRouter */
    Route route;
    struct UPNPUrls urls;
    struct IGDdatas description;
    HttpAnswer answer; /* the latest */
} UpnpRouter;

static bool command(UpnpRouter *upnp, const char *action, const char *arguments) {
    const char *service = upnp->description.first.servicetype;
    char headers[MINIUPNPC_URL_MAXSIZE + 128];
    snprintf(headers, sizeof headers,
             "Content-Type: text/xml; charset=\"utf-8\"\r\nSOAPAction: \"%s#%s\"\r\n", service,
             action);
    char body[MINIUPNPC_URL_MAXSIZE + 2 * ARGUMENTS_SIZE];
    snprintf(body, sizeof body,
             "<?xml version=\"1.0\"?>\r\n"
             "<s:Envelope xmlns:s=\"http://schemas.xmlsoap.org/soap/envelope/\" "
             "s:encodingStyle=\"http://schemas.xmlsoap.org/soap/encoding/\">"
             "<s:Body><u:%s xmlns:u=\"%s\">%s</u:%s></s:Body></s:Envelope>\r\n",
             action, service, arguments, action);
    router_exchange(upnp->route.gateway, upnp->urls.controlURL, headers, body, &upnp->answer);
    return upnp->answer.status == HTTP_OK;
}

static bool ask_address(Router *router, Ip *outside) {
    UpnpRouter *upnp = (UpnpRouter *)router;
    command(upnp, "GetExternalIPAddress", "");
    struct NameValueParserData values;
    ParseNameValue(upnp->answer.body, (int)strlen(upnp->answer.body), &values);
    const char *text = GetValueFromNameValueList(&values, "NewExternalIPAddress");
    if (!text || !ip_parse(text, outside)) {
        *outside = IP_ANY;
    }
    ClearNameValueList(&values);
    return upnp->answer.status != 0;
}

static bool map(Router *router, Mapping *mapping) {
    UpnpRouter *upnp = (UpnpRouter *)router;
    char arguments[ARGUMENTS_SIZE];
    snprintf(arguments, sizeof arguments,
             MAPPING_KEY "<NewInternalPort>%d</NewInternalPort>"
                         "<NewInternalClient>%s</NewInternalClient><NewEnabled>1</NewEnabled>"
                         "<NewPortMappingDescription>Caveman</NewPortMappingDescription>"
                         "<NewLeaseDuration>%u</NewLeaseDuration>",
             mapping->outside, mapping->tcp ? "TCP" : "UDP", mapping->inside,
             ip_text(upnp->route.own).text, mapping->seconds);
    return command(upnp, "AddPortMapping", arguments);
}

static void unmap(Router *router, Mapping mapping) {
    char arguments[ARGUMENTS_SIZE];
    snprintf(arguments, sizeof arguments, MAPPING_KEY, mapping.outside,
             mapping.tcp ? "TCP" : "UDP");
    command((UpnpRouter *)router, "DeletePortMapping", arguments);
}

static void close_router(Router *router) {
    FreeUPNPUrls(&((UpnpRouter *)router)->urls);
    free(router);
}

static bool is_connected(UpnpRouter *upnp) {
    return command(upnp, "GetStatusInfo", "") &&
           (strstr(upnp->answer.body, ">Connected<") || strstr(upnp->answer.body, ">Up<"));
}

static Router *open_described(const char *url, Route route) {
    UpnpRouter *upnp = memory_alloc(1, sizeof *upnp);
    upnp->router = (Router){ask_address, map, unmap, close_router};
    upnp->route = route;
    struct IGDdatas *description = &upnp->description;
    router_exchange(route.gateway, url, "", NULL, &upnp->answer);
    parserootdesc(upnp->answer.body, (int)strlen(upnp->answer.body), description);
    GetUPNPUrls(&upnp->urls, description, url, 0);
    /* A router for DSL describes two ways out, of which only one is in use. */
    if (description->second.servicetype[0] && !is_connected(upnp)) {
        description->first = description->second;
        FreeUPNPUrls(&upnp->urls);
        GetUPNPUrls(&upnp->urls, description, url, 0);
    }
    if (!description->first.servicetype[0]) {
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
        if (url_leads_to(route.gateway, one->descURL) && tries++ < DESCRIPTIONS_MAX) {
            router = open_described(one->descURL, route);
        }
    }
    freeUPNPDevlist(devices);
    return router;
}
