/* How asking the router to let friends in from the internet stands. */
#pragma once

#include "shared/net/address.h"

typedef enum {
    FORWARDING_OFF,
    FORWARDING_ASKING,
    FORWARDING_OPEN,
    /* The failures. It goes on trying, since the user may be mending the cause. */
    FORWARDING_NO_ROUTER,
    FORWARDING_REFUSED,
    FORWARDING_BEHIND_ANOTHER,
    FORWARDING_BOUND_ELSEWHERE,
} ForwardingState;

typedef struct {
    ForwardingState state;
    Endpoint outside; /* where friends join, while it is open */
} Forwarding;

typedef struct {
    char text[sizeof(LinkText)];
} ForwardingText;

/* While it is open, the link to give out, with the secret in it. After a failure, what is wrong and
 * what to do, in this thread's language. Otherwise it is empty. `own` is the server's address here.
 */
ForwardingText forwarding_text(Forwarding forwarding, const Address *own, const char *secret);
