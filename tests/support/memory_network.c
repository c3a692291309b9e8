#include "tests/support/memory_network.h"

#include <string.h>

#include "shared/base/memory.h"

enum {
    CAPACITY = 32
};

typedef struct {
    Search list; /* first, so that a Search points at its MemorySearch */
    const MemoryNetwork *memory;
    uint64_t fingerprint;
} MemorySearch;

static MemoryNetwork *memory_of(HostedServer *hosted) {
    return (MemoryNetwork *)((char *)hosted - offsetof(MemoryNetwork, hosted));
}

/* Any name reaches the server, but only on its port. */
static Link *dial(Network *network, const Address *server) {
    MemoryNetwork *memory = (MemoryNetwork *)network;
    LinkConditions conditions = memory->conditions;
    conditions.cut |= server->port != memory->hosted.address.port;
    return memory_net_add_link(memory->net, conditions);
}

static void hang_up(Network *network, Link *link) {
    (void)network;
    memory_net_remove_link(link);
}

static void keep_warning(void *memory, const Notice *notice) {
    if (notice->kind == NOTICE_WARNING) {
        ((MemoryNetwork *)memory)->warning = *notice->warning;
    }
}

static bool take_warning(HostedServer *hosted, Error *warning) {
    *warning = memory_of(hosted)->warning;
    memory_of(hosted)->warning.text[0] = '\0';
    return warning->text[0];
}

static void invite_internet(HostedServer *hosted) {
    memory_of(hosted)->router_asked = true;
}

static ForwardingState forwarding(HostedServer *hosted, ForwardingText *text) {
    *text = memory_of(hosted)->router_text;
    return memory_of(hosted)->router_asked ? memory_of(hosted)->router_state : FORWARDING_OFF;
}

static void close_server(HostedServer *hosted) {
    server_free(memory_of(hosted)->server);
    memory_of(hosted)->server = NULL;
}

static HostedServer *host(Network *network, const ServerConfig *config, Error *error) {
    MemoryNetwork *memory = (MemoryNetwork *)network;
    if (memory->server) {
        error_format(error, "someone hosts on this network already");
        return NULL;
    }
    ServerConfig own = *config;
    own.handle_notice = keep_warning;
    own.context = memory;
    memory->server = server_new(&own, memory_net_listener(memory->net), error);
    memory->listed = own.options.discovery;
    Address address = {"127.0.0.1",
                       .port = (uint16_t)(own.options.port ? own.options.port : DEFAULT_PORT)};
    memory->hosted =
        (HostedServer){.address = address,
                       .invitations = {own.options.url.host[0] ? own.options.url : address},
                       .serves_page = own.options.web,
                       .invitation_count = 1,
                       .take_warning = take_warning,
                       .invite_internet = invite_internet,
                       .forwarding = forwarding,
                       .close = close_server};
    return memory->server ? &memory->hosted : NULL;
}

static void update_search(Search *list, int64_t now) {
    (void)now;
    const MemorySearch *search = (MemorySearch *)list;
    const MemoryNetwork *memory = search->memory;
    list->count = memory->server && memory->listed;
    if (list->count > 0) {
        FoundGame *game = &list->games[0];
        *game = (FoundGame){.endpoint = {IP_LOOPBACK, memory->hosted.address.port}};
        server_describe(memory->server, 0, &game->info);
        game->compatible = game->info.fingerprint == search->fingerprint;
        game->room_count = game->info.room_count;
        memcpy(game->rooms, game->info.rooms, sizeof game->info.rooms);
    }
}

static void close_search(Search *list) {
    free(list);
}

static Search *open_search(Network *network, Ip only_ip, uint64_t fingerprint, Error *error) {
    (void)only_ip, (void)error;
    MemorySearch *search = memory_alloc(1, sizeof *search);
    search->list.update = update_search;
    search->list.close = close_search;
    search->memory = (MemoryNetwork *)network;
    search->fingerprint = fingerprint;
    return &search->list;
}

MemoryNetwork *memory_network_new(void) {
    MemoryNetwork *memory = memory_alloc(1, sizeof *memory);
    memory->network = (Network){dial, hang_up, host, open_search};
    memory->net = memory_net_new(CAPACITY, 1);
    memory->conditions.delay_us = 1000;
    return memory;
}

void memory_network_free(MemoryNetwork *memory) {
    memory_net_free(memory->net);
    free(memory);
}

void memory_network_run(MemoryNetwork *memory, int64_t now) {
    memory_net_set_time(memory->net, now);
    if (memory->server && !memory->frozen) {
        server_update(memory->server, now);
    }
}
