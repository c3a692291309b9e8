/* One port of a router, borrowed for UDP and TCP alike, since a link names only one. Nothing that
 * the router says is taken on trust. */
#pragma once

#include "shared/net/forward/router.h"
#include "shared/net/forwarding.h"

enum {
    LEASE_SECONDS = 120, /* so a game that crashes leaves the port open no longer than this */
    LEASE_RENEWALS = 4,  /* in that time, so that a few may fail */
};

typedef struct {
    uint16_t inside; /* the server's port */
    bool tcp;        /* as well as UDP */
    Endpoint outside;
    uint32_t seconds; /* 1 to LEASE_SECONDS while it is held, or else 0 */
} Lease;

/* Takes or renews it, keeping to the same outside port if it can. Unless the result is
 * FORWARDING_OPEN, it holds nothing; but a router that does not answer is left as it is. */
ForwardingState lease_take(Lease *lease, Router *router);

void lease_give_back(Lease *lease, Router *router);
