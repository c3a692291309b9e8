/* Looking up a name without waiting. */
#pragma once

#include "shared/net/address.h"

typedef struct Lookup Lookup;

typedef enum {
    LOOKUP_WAITING,
    LOOKUP_FOUND,
    LOOKUP_FAILED,
} LookupState;

/* An IP or "localhost" is found at once. Any other name is looked up on another thread. */
Lookup *lookup_start(const Address *address);
LookupState lookup_poll(Lookup *lookup, Endpoint *found);

/* Returns at once, even while the lookup is still waiting. Takes NULL. */
void lookup_free(Lookup *lookup);
