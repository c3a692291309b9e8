/* Which requests are meant for this server. Any site can have a visitor's browser send one, and by
 * pointing a name of its own at this machine could even read the answer. The browser's Host and
 * Origin headers give both tricks away. */
#pragma once

#include "shared/net/address.h"

typedef struct {
    char machine[ADDRESS_HOST_SIZE]; /* its name, perhaps with a domain */
    Address url;                     /* with an empty host if there is none */
} Guard;

/* `origin` is NULL if the request has none. If it returns true, `asked` is where the visitor
 * believes the server to be. */
bool guard_admits(const Guard *guard, const char *host, const char *origin, Address *asked);
