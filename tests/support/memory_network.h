/* A Network with no socket or thread, on the test's own clock. Any number of programs may share it,
 * and one of them at a time may host. */
#pragma once

#include "client/connect/network.h"
#include "shared/net/memory_net.h"

typedef struct {
    Network network; /* first, so that a Network points at its MemoryNetwork */
    MemoryNet *net;
    LinkConditions conditions; /* of the links that are dialled from now on */
    HostedServer hosted;
    Server *server; /* NULL while nobody hosts */
    bool frozen;    /* the server is not updated, like a stopped process */
    bool listed;
    bool router_asked;
    ForwardingState router_state; /* these two are its answer, once it has been asked */
    ForwardingText router_text;
    Error warning;
} MemoryNetwork;

MemoryNetwork *memory_network_new(void);
void memory_network_free(MemoryNetwork *memory);

/* Delivers what is due by `now`, and lets the server run. */
void memory_network_run(MemoryNetwork *memory, int64_t now);
