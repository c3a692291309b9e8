#include "client/connect/native/dialled_link.h"

#include "shared/base/log.h"
#include "shared/base/memory.h"
#include "shared/net/enet/link.h"
#include "shared/net/lookup.h"
#include "shared/net/websocket/link.h"
#include "shared/platform/time.h"

enum {
    /* UDP plays better, so it gets time for three tries before TCP may compete. */
    UDP_HEAD_START_US = 600 * US_PER_MS,
    /* TCP and TLS need several round trips, so a slow start is left to finish when the session
     * dials again. */
    WEBSOCKET_PATIENCE_US = 3500 * US_PER_MS,
};

typedef struct {
    Link link; /* first, so that a Link points at its DialledLink */
    Address address;
    Lookup *lookup;        /* until it is done */
    Link *udp, *websocket; /* from then on; no `udp` where it cannot work */
    Link *earlier_udp;     /* the attempt before, kept only to tell a slow server from none */
    Link *chosen;          /* the first of them to come up */
    int64_t dialled_at, websocket_dialled_at;
    bool udp_lost;        /* the last race, so it gets no head start in the next */
    bool websocket_tried; /* since `dialled_at` */
} DialledLink;

/* ENet has no IPv6, and a proxy passes on only TCP. */
static bool may_use_udp(const Address *address, Ip ip) {
    return ip_is_v4(ip) && !address->secure && !address->path[0] && !address->fragment.websocket;
}

static void link_connect(Link *base) {
    DialledLink *link = (DialledLink *)base;
    link->dialled_at = platform_now_us();
    if (link->websocket &&
        (link->chosen || link->dialled_at - link->websocket_dialled_at > WEBSOCKET_PATIENCE_US)) {
        websocket_link_close(link->websocket);
    }
    if (link->udp && !base->answered) {
        Link *unanswered = link->udp;
        link->udp = link->earlier_udp;
        link->earlier_udp = unanswered;
    }
    if (link->udp) {
        link->udp->connect(link->udp);
    }
    link->chosen = NULL;
    link->websocket_tried = false;
}

static void finish_lookup(DialledLink *link) {
    Endpoint server;
    LookupState state = lookup_poll(link->lookup, &server);
    if (state == LOOKUP_FAILED) {
        error_format(&link->link.failure,
                     "No machine is called %s. Check the spelling, or use its IP address.",
                     link->address.host);
    } else if (state == LOOKUP_FOUND) {
        lookup_free(link->lookup);
        link->lookup = NULL;
        /* 0.0.0.0 is what a server's first line says, and means this machine. */
        server.ip = ip_is_any(server.ip) ? IP_LOOPBACK : server.ip;
        link->udp = may_use_udp(&link->address, server.ip) ? udp_link_new(server) : NULL;
        link->earlier_udp = link->udp ? udp_link_new(server) : NULL;
        link->websocket = websocket_link_new(&link->address, server.ip);
        if (link->dialled_at) {
            link_connect(&link->link);
        }
    }
}

/* A server says nothing before it is greeted, so no packet is lost to this. */
static void let_connect(Link *link) {
    link->receive(link, &(Packet){0});
}

static void try_websocket(DialledLink *link) {
    if (!link->websocket_tried && websocket_link_state(link->websocket) == WEBSOCKET_CLOSED) {
        link->websocket_tried = true;
        link->websocket_dialled_at = platform_now_us();
        link->websocket->connect(link->websocket);
    }
    let_connect(link->websocket);
    if (websocket_link_state(link->websocket) == WEBSOCKET_OPEN) {
        log_info("reached %s by WebSocket", address_text(&link->address).text);
        link->chosen = link->websocket;
        link->udp_lost = link->link.answered = true;
    } else if (!link->udp) {
        link->link.failure = link->websocket->failure;
    }
}

static void choose(DialledLink *link) {
    if (link->lookup) {
        finish_lookup(link);
    }
    if (link->lookup || link->chosen || !link->dialled_at) {
        return;
    }
    if (link->udp) {
        let_connect(link->udp);
        let_connect(link->earlier_udp);
        link->link.answered |= udp_link_is_up(link->udp) || udp_link_is_up(link->earlier_udp);
    }
    if (link->udp && udp_link_is_up(link->udp)) {
        link->chosen = link->udp;
        link->udp_lost = false;
        websocket_link_close(link->websocket);
        udp_link_close(link->earlier_udp);
    } else if (!link->udp || link->udp_lost ||
               platform_now_us() - link->dialled_at > UDP_HEAD_START_US) {
        try_websocket(link);
    }
}

static bool link_send(Link *base, Packet packet) {
    Link *chosen = ((DialledLink *)base)->chosen;
    return chosen && chosen->send(chosen, packet);
}

static bool link_receive(Link *base, Packet *packet) {
    DialledLink *link = (DialledLink *)base;
    choose(link);
    return link->chosen && link->chosen->receive(link->chosen, packet);
}

Link *dialled_link_new(const Address *server) {
    DialledLink *link = memory_alloc(1, sizeof *link);
    link->link = (Link){.connect = link_connect, .send = link_send, .receive = link_receive};
    link->address = *server;
    link->lookup = lookup_start(server);
    finish_lookup(link);
    return &link->link;
}

void dialled_link_free(Link *base) {
    DialledLink *link = (DialledLink *)base;
    lookup_free(link->lookup);
    if (link->udp) {
        udp_link_free(link->udp);
        udp_link_free(link->earlier_udp);
    }
    if (link->websocket) {
        websocket_link_free(link->websocket);
    }
    free(link);
}

Socket dialled_link_socket(const Link *base) {
    const DialledLink *link = (const DialledLink *)base;
    if (link->chosen && link->chosen == link->websocket) {
        return websocket_link_socket(link->websocket);
    }
    return link->udp ? udp_link_socket(link->udp) : NO_SOCKET;
}
