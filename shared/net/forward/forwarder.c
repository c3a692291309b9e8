/* The thread may be stuck in a call that cannot be cancelled, so whichever lets go last frees the
 * forwarder. */
#include "shared/net/forward/forwarder.h"

#include <stdatomic.h>

#include "shared/base/ip_scope.h"
#include "shared/base/memory.h"
#include "shared/net/forward/lease.h"
#include "shared/platform/bell.h"
#include "shared/platform/thread.h"
#include "shared/platform/time.h"

enum {
    RETRY_US = 30 * US_PER_SECOND,
    EXIT_PATIENCE_US = 4 * US_PER_SECOND,
};

/* For the program's exit, which can reach nothing but a global. */
static atomic_int threads_running;
static atomic_flag exit_waits = ATOMIC_FLAG_INIT;

struct Forwarder {
    _Atomic uint64_t state_and_endpoint; /* a Forwarding in one word, so that it needs no lock */
    Bell stop;
    atomic_int owners;

    Ip bound; /* from here on, the thread's own */
    Lease lease;
    Router *router; /* the one that granted the lease, or NULL */
};

static void publish(Forwarder *forwarder, ForwardingState state) {
    Endpoint outside = state == FORWARDING_OPEN ? forwarder->lease.outside : (Endpoint){0};
    forwarder->state_and_endpoint =
        (uint64_t)state << 48 | (uint64_t)outside.port << 32 | ip_to_v4(outside.ip);
}

Forwarding forwarder_look(const Forwarder *forwarder) {
    uint64_t word = forwarder->state_and_endpoint;
    return (Forwarding){(ForwardingState)(word >> 48),
                        {ip_from_v4((uint32_t)word), (uint16_t)(word >> 32)}};
}

/* Keeps the router only if it grants the lease. */
static ForwardingState ask(Forwarder *forwarder, Router *router) {
    ForwardingState state = router ? lease_take(&forwarder->lease, router) : FORWARDING_NO_ROUTER;
    forwarder->router = state == FORWARDING_OPEN ? router : NULL;
    if (router && state != FORWARDING_OPEN) {
        router->close(router);
    }
    return state;
}

static ForwardingState find_router(Forwarder *forwarder) {
    Route route;
    bool has_route = route_find(&route);
    Ip own = ip_is_any(forwarder->bound) ? route.own : forwarder->bound;
    if (ip_is_loopback(forwarder->bound)) {
        return FORWARDING_BOUND_ELSEWHERE;
    }
    if (!has_route) {
        return FORWARDING_NO_ROUTER;
    }
    if (ip_is_public(own)) { /* as a rented machine's is, so there is nothing to ask for */
        forwarder->lease.outside = (Endpoint){own, forwarder->lease.inside};
        return FORWARDING_OPEN;
    }
    if (!ip_equal(own, route.own)) {
        return FORWARDING_BOUND_ELSEWHERE;
    }
    ForwardingState by_natpmp = ask(forwarder, natpmp_router_open(route));
    if (by_natpmp == FORWARDING_OPEN || bell_wait(forwarder->stop, 0)) {
        return by_natpmp;
    }
    ForwardingState by_upnp = ask(forwarder, upnp_router_open(route));
    return by_upnp == FORWARDING_NO_ROUTER ? by_natpmp : by_upnp;
}

static void let_go(Forwarder *forwarder) {
    if (atomic_fetch_sub(&forwarder->owners, 1) == 1) {
        bell_close(forwarder->stop);
        free(forwarder);
    }
}

static void keep_forwarded(void *context) {
    Forwarder *forwarder = context;
    int64_t rest_us = 0;
    while (!bell_wait(forwarder->stop, rest_us)) {
        bool renewed = ask(forwarder, forwarder->router) == FORWARDING_OPEN;
        publish(forwarder, renewed ? FORWARDING_OPEN : find_router(forwarder));
        rest_us = forwarder->router
                      ? (int64_t)forwarder->lease.seconds * US_PER_SECOND / LEASE_RENEWALS
                      : RETRY_US;
    }
    if (forwarder->router) {
        lease_give_back(&forwarder->lease, forwarder->router);
        forwarder->router->close(forwarder->router);
    }
    let_go(forwarder);
    threads_running--;
}

static void wait_for_threads(void) {
    int64_t deadline = platform_now_us() + EXIT_PATIENCE_US;
    while (threads_running > 0 && platform_now_us() < deadline) {
        platform_sleep_us(US_PER_MS);
    }
}

Forwarder *forwarder_start(Endpoint local, bool tcp) {
    Forwarder *forwarder = memory_alloc(1, sizeof *forwarder);
    forwarder->bound = local.ip;
    forwarder->lease = (Lease){.inside = local.port, .tcp = tcp};
    forwarder->owners = 2;
    publish(forwarder, FORWARDING_ASKING);
    Thread *thread = bell_open(&forwarder->stop) ? thread_start(keep_forwarded, forwarder) : NULL;
    if (!thread) {
        bell_close(forwarder->stop);
        free(forwarder);
        return NULL;
    }
    thread_detach(thread);
    threads_running++;
    if (!atomic_flag_test_and_set(&exit_waits)) {
        atexit(wait_for_threads);
    }
    return forwarder;
}

void forwarder_stop(Forwarder *forwarder) {
    if (forwarder) {
        bell_ring(forwarder->stop);
        let_go(forwarder);
    }
}
