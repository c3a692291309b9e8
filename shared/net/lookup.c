/* The name lookups of address.h. The system's resolver blocks and cannot be cancelled, so it runs
 * on a thread that may outlive the caller's interest. Whichever lets go last frees the lookup. */
#include "shared/net/address.h"

#include <netdb.h>
#include <netinet/in.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "shared/base/memory.h"

struct Lookup {
    Address address;
    uint32_t ip; /* written before `state` becomes LOOKUP_FOUND */
    _Atomic LookupState state;
    atomic_int owners;
};

static void *resolve(void *argument) {
    Lookup *lookup = argument;
    struct addrinfo wanted = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    struct addrinfo *found = NULL;
    if (getaddrinfo(lookup->address.host, NULL, &wanted, &found) == 0) {
        struct sockaddr_in first;
        memcpy(&first, found->ai_addr, sizeof first);
        freeaddrinfo(found);
        lookup->ip = ntohl(first.sin_addr.s_addr);
        lookup->state = LOOKUP_FOUND;
    } else {
        lookup->state = LOOKUP_FAILED;
    }
    lookup_free(lookup);
    return NULL;
}

Lookup *lookup_start(const Address *address) {
    Lookup *lookup = memory_alloc(1, sizeof *lookup);
    lookup->address = *address;
    lookup->owners = 1;
    Error not_dotted;
    /* A minimal system has no hosts file to say what localhost is. */
    const char *host = strcmp(address->host, "localhost") == 0 ? "127.0.0.1" : address->host;
    if (address_parse_ip(host, &lookup->ip, &not_dotted)) {
        lookup->state = LOOKUP_FOUND;
        return lookup;
    }
    pthread_t thread;
    lookup->owners = 2;
    if (pthread_create(&thread, NULL, resolve, lookup) == 0) {
        pthread_detach(thread);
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
