/* The least that any ENet game could cost, for server.py to compare with.
 *
 *   bench_bare_enet PEERS         serves on a free loopback port, which it prints: 60 times a
 *                                 second it wakes, drains its socket, and sends each peer 24 bytes
 *   bench_bare_enet PEERS PORT    is that many peers, who each send 10 bytes as often */

#include <enet/enet.h>
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/base/options.h"
#include "shared/net/enet/host.h"
#include "shared/platform/socket.h"
#include "shared/platform/system.h"
#include "shared/platform/time.h"
#include "tests/bench/punctuality.h"

enum {
    DATAGRAMS_PER_SERVICE = 256 /* after which ENet stops reading */
};

static void drain(ENetHost *host) {
    ENetEvent event;
    for (bool more = true; more;) {
        host->totalReceivedPackets = 0;
        int found = enet_host_service(host, &event, 0);
        more = host->totalReceivedPackets >= DATAGRAMS_PER_SERVICE ||
               (found > 0 && event.type != ENET_EVENT_TYPE_RECEIVE);
        for (; found > 0; found = enet_host_check_events(host, &event)) {
            if (event.type == ENET_EVENT_TYPE_RECEIVE) {
                enet_packet_destroy(event.packet);
            } else if (event.type == ENET_EVENT_TYPE_CONNECT) {
                udp_peer_tune(event.peer); /* no pings and no throttle, as in the game */
            }
        }
    }
}

static void send_to_all(ENetHost *host, size_t size) {
    static const uint8_t zeros[24];
    for (size_t i = 0; i < host->peerCount; i++) {
        if (host->peers[i].state == ENET_PEER_STATE_CONNECTED) {
            enet_peer_send(&host->peers[i], 0,
                           enet_packet_create(zeros, size, ENET_PACKET_FLAG_UNSEQUENCED));
        }
    }
    enet_host_flush(host);
}

static void serve(const ENetAddress *address, int peers) {
    ENetHost *host = enet_host_create(address, (size_t)peers, 1, 0, 0);
    udp_grow_buffers(host->socket, 8 << 20);
    printf("{\"event\":\"listening\",\"port\":%d}\n", host->address.port);
    fflush(stdout);
    Punctuality punctuality = {0};
    for (int64_t tick = platform_now_us(); !platform_stop_requested(); tick += TICK_US) {
        platform_sleep_us(tick - platform_now_us());
        drain(host);
        send_to_all(host, 24);
        punctuality_note(&punctuality, tick + TICK_US);
    }
    enet_host_destroy(host);
}

static void be_peers(const ENetAddress *address, int peers) {
    ENetHost **hosts = memory_alloc((size_t)peers, sizeof(ENetHost *));
    for (int i = 0; i < peers; i++) {
        hosts[i] = enet_host_create(NULL, 1, 1, 0, 0);
        enet_host_connect(hosts[i], address, 1, 0);
    }
    for (int64_t tick = platform_now_us(); !platform_stop_requested(); tick += TICK_US) {
        platform_sleep_us(tick - platform_now_us());
        for (int i = 0; i < peers; i++) {
            drain(hosts[i]);
            send_to_all(hosts[i], 10);
        }
    }
    for (int i = 0; i < peers; i++) {
        enet_host_destroy(hosts[i]);
    }
    free(hosts);
}

int main(int argc, char **argv) {
    int peers = 0;
    int port = 0;
    Error error;
    if (argc < 2 || !options_int(argv[1], 1, 4000, &peers, &error) ||
        (argc > 2 && !options_int(argv[2], 1, UINT16_MAX, &port, &error))) {
        fputs("usage: bench_bare_enet PEERS [PORT]\n", stderr);
        return EXIT_USAGE;
    }
    platform_catch_stop_signals();
    platform_raise_file_limit();
    ENetAddress address = {.port = (uint16_t)port};
    enet_address_set_host_ip(&address, "127.0.0.1");
    (port ? be_peers : serve)(&address, peers);
    return EXIT_DONE;
}
