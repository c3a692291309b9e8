/* What a program can reach beyond itself. Whoever runs the main loop makes one, hands it down, and
 * waits on it, so nothing above a link knows what carries the packets. */
#pragma once

#include "server/server.h"
#include "shared/net/forwarding.h"
#include "shared/net/search.h"

enum {
    INVITATIONS_MAX = 2
};

/* A server that this program runs for others to join. */
typedef struct HostedServer HostedServer;
struct HostedServer {
    Address address; /* where this program's own players join it */
    /* Where friends can, which is at least one place. A machine with several adapters has more. */
    Address invitations[INVITATIONS_MAX];
    int invitation_count;
    LevelSpan levels;
    bool serves_page;   /* so a browser can follow an invitation's address_link */
    bool firewall_asks; /* the system may ask the user whether to let friends in */

    /* Hands over, once, a problem that did not stop it. */
    bool (*take_warning)(HostedServer *server, Error *warning);
    /* Asks the router to let friends in from the internet, unless it has been asked already, as it
     * is with the option `public`. Neither of these waits. */
    void (*invite_internet)(HostedServer *server);
    /* How that stands. `text` gets the public link, or the sentences that say why there is none. */
    ForwardingState (*forwarding)(HostedServer *server, ForwardingText *text);
    void (*close)(HostedServer *server);
};

typedef struct Network Network;
struct Network {
    /* Never waits or fails: a link that cannot connect says so later. A program has at most
     * SEAT_COUNT at once. */
    Link *(*dial)(Network *network, const Address *server);
    void (*hang_up)(Network *network, Link *link);

    /* These two return NULL on failure, and are NULL themselves where the platform cannot do it. */
    HostedServer *(*host)(Network *network, const ServerConfig *config, Error *error);
    /* Asks `only_ip`, or everyone if that is IP_ANY. */
    Search *(*search)(Network *network, Ip only_ip, uint64_t fingerprint, Error *error);
};

/* A search that can tell which games this build can play with. NULL on failure. */
Search *network_search(Network *network, Ip only_ip, Error *error);
