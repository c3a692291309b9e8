/* The system's resolver blocks and cannot be cancelled, so it runs on a thread that may outlive the
 * caller's interest. Whichever lets go last frees the lookup. */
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
    Thread *thread; /* or NULL */
};

static void let_go(Lookup *lookup) {
    if (atomic_fetch_sub(&lookup->owners, 1) == 1) {
        free(lookup);
    }
}

static void resolve(void *argument) {
    Lookup *lookup = argument;
    lookup->state =
        platform_resolve(lookup->address.host, &lookup->ip) ? LOOKUP_FOUND : LOOKUP_FAILED;
    let_go(lookup);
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
    lookup->thread = thread_start(resolve, lookup);
    if (!lookup->thread) {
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

/* A thread that has answered is joined, so that its end cannot race the program's. */
void lookup_free(Lookup *lookup) {
    if (!lookup) {
        return;
    }
    if (lookup->thread) {
        (lookup->state == LOOKUP_WAITING ? thread_detach : thread_join)(lookup->thread);
    }
    let_go(lookup);
}
