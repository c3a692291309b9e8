#include "client/connect/local_server.h"

#include "shared/base/numbers.h"
#include "shared/platform/time.h"

enum {
    LINK_DELAY_US = 100,
    LINK_CAPACITY = 2 * SEAT_COUNT,
};

bool local_server_open(LocalServer *local, const ServerConfig *config, Client *clients,
                       Error *error) {
    *local = (LocalServer){memory_net_new(LINK_CAPACITY, 0), NULL, clients, US_PER_SECOND};
    memory_net_set_time(local->net, local->now);
    local->server = server_new(config, memory_net_listener(local->net), error);
    return local->server != NULL;
}

void local_server_close(LocalServer *local) {
    if (local->server) {
        server_free(local->server);
    }
    if (local->net) {
        memory_net_free(local->net);
    }
}

Link *local_server_add_link(LocalServer *local) {
    return memory_net_add_link(local->net, (LinkConditions){.delay_us = LINK_DELAY_US});
}

static int64_t next_moment(const LocalServer *local) {
    int64_t next = min_int64(server_next_due(local->server), memory_net_next_arrival(local->net));
    for (int i = 0; i < SEAT_COUNT; i++) {
        next = min_int64(next, client_next_due(&local->clients[i]));
    }
    return next;
}

void local_server_run(LocalServer *local, int64_t duration_us) {
    for (int64_t end = local->now + duration_us; local->now < end;) {
        local->now = clamp_int64(next_moment(local), local->now + 1, end);
        memory_net_set_time(local->net, local->now);
        server_update(local->server, local->now);
        /* The first player's is the view that is drawn, and it uses the second's buttons. */
        for (int i = SEAT_COUNT - 1; i >= 0; i--) {
            client_update(&local->clients[i], local->now);
        }
    }
}
