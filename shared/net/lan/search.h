/* The search of a real LAN. Queries go out only during an update, to each adapter's own broadcast
 * address and to this machine, on all the default ports. */
#pragma once

#include "shared/net/search.h"

enum {
    SEARCH_LIST_US = 1200 * 1000 /* long enough to have asked four times, for a one-off list */
};

/* `only_ip` is the one address to ask, or IP_ANY for the whole LAN. `fingerprint` is this build's
 * protocol_fingerprint. NULL if no socket can be had. */
Search *lan_search_open(Ip only_ip, uint64_t fingerprint, Error *error);

/* Updates a search of the LAN for `duration_us`, sleeping in between. A stop signal ends it. */
void lan_search_run(Search *search, int64_t duration_us);
