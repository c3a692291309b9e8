/* A network in memory, for local play and for tests, which can make it as bad as they like.
 * It has no clock of its own, and the same seed loses the same packets. */
#pragma once

#include "shared/net/link.h"

/* Each applies to both directions. Zeroed, they make a perfect link. */
typedef struct {
    int delay_us;  /* one way */
    int jitter_us; /* added to the delay or taken from it, evenly */
    int loss_percent;
    int repeat_percent;
    bool cut; /* nothing gets through */
} LinkConditions;

typedef struct MemoryNet MemoryNet;

/* `capacity` is the most links, and the most connections, that it can have at once. */
MemoryNet *memory_net_new(int capacity, uint32_t seed);

/* Frees its listener and links too. */
void memory_net_free(MemoryNet *net);

Listener *memory_net_listener(MemoryNet *net);

/* NULL if the network is at its capacity. */
Link *memory_net_add_link(MemoryNet *net, LinkConditions conditions);

/* What the link has already sent is still delivered. */
void memory_net_remove_link(Link *link);

void memory_net_set_conditions(Link *link, LinkConditions conditions);

void memory_net_set_time(MemoryNet *net, int64_t now);

/* When the next packet arrives that has not arrived yet; INT64_MAX if none is on its way. */
int64_t memory_net_next_arrival(const MemoryNet *net);
