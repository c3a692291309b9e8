#include "client/web/network.h"

#include <string.h>

#include "shared/platform/web/script.h"

FROM_SCRIPT("link", "connect") void script_connect(void);
FROM_SCRIPT("link", "hangUp") void script_hang_up(void);
FROM_SCRIPT("link", "send") bool script_send(const void *bytes, size_t size);
/* Returns the packet's size, or 0 if none has come. */
FROM_SCRIPT("link", "receive") size_t script_receive(void *bytes, size_t capacity);

typedef struct {
    Network network;
    Address home;
    Link link;
    uint8_t packet[PACKET_MAX_BYTES];
} WebNetwork;

/* There is one, as there is one script. */
static WebNetwork web;

static void link_connect(Link *link) {
    if (!link->failure.text[0]) {
        script_connect();
    }
}

static bool link_send(Link *link, Packet packet) {
    (void)link;
    return script_send(packet.bytes, packet.size);
}

static bool link_receive(Link *link, Packet *packet) {
    (void)link;
    *packet = (Packet){web.packet, script_receive(web.packet, sizeof web.packet)};
    return packet->size > 0;
}

static Link *dial(Network *network, const Address *server) {
    (void)network;
    web.link = (Link){.connect = link_connect, .send = link_send, .receive = link_receive};
    /* A server lets in no page but its own. */
    if (strcmp(server->host, web.home.host) != 0 || server->port != web.home.port) {
        error_format(&web.link.failure, "To join that game, open its link in this browser.");
    }
    return &web.link;
}

static void hang_up(Network *network, Link *link) {
    (void)network, (void)link;
    script_hang_up();
}

Network *web_network(const char *home) {
    web.network = (Network){.dial = dial, .hang_up = hang_up};
    Error ignored; /* launching has refused a link that cannot be read */
    if (home) {
        address_parse(home, &web.home, &ignored);
    }
    return &web.network;
}
