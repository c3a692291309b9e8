/* A client's end of an encrypted connection, on top of any other link. */
#pragma once

#include "shared/net/link.h"

/* It insists on the server's `key`, as a link gives it. If that is "", it insists on the first one
 * that it meets. `inner` must outlive it. */
Link *secure_link_new(Link *inner, const char *key);
void secure_link_free(Link *base);

Link *secure_link_inner(const Link *link);
