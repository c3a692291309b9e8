/* The system's resolver blocks and cannot be cancelled, so it runs
 * on a thread that may outlive the caller's interest. Whichever lets go last frees the lookup. */
#include "shared/net/lookup.h"

#include <stdatomic.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/socket.h"
#include "shared/platform/thread.h"

struct Lookup {
    Address address;
    Ip ip; /* written before `state` becomes LOOKUP_FOUND */
    _Atomic LookupState state;
    atomic_int owners;
};

static void resolve(void *argument) {
    Lookup *lookup = argument;
    lookup->state =
        platform_resolve(lookup->address.host, &lookup->ip) ? LOOKUP_FOUND : LOOKUP_FAILED;
    lookup_free(lookup);
}

Lookup *lookup_start(const Address *address) {
    Lookup *lookup = memory_alloc(1, sizeof *lookup);
    lookup->address = *address;
    lookup->owners = 1;
    /* A minimal system has no hosts file to say what localhost is. */
    const char *host = strcmp(address->host, "localhost") == 0 ? "127.0.0.1" : address->host;
    if (ip_parse(host, &lookup->ip)) {
        lookup->state = LOOKUP_FOUND;
        return lookup;
    }
    lookup->owners = 2;
    Thread *thread = thread_start(resolve, lookup);
    if (thread) {
        thread_detach(thread);
    } else {
        lookup->owners = 1;
        lookup->state = LOOKUP_FAILED;
    }
    return lookup;
}

LookupState lookup_poll(Lookup *lookup, Endpoint *found) {
    LookupState state = lookup->state;
    if (state == LOOKUP_FOUND) {
        *found = (Endpoint){lookup->ip, lookup->address.port};
    }
    return state;
}

void lookup_free(Lookup *lookup) {
    if (lookup && atomic_fetch_sub(&lookup->owners, 1) == 1) {
        free(lookup);
    }
}
