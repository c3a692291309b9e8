/* What shared/net/enet/internals.c relies on inside ENet, tried on loopback against the ENet that
 * is installed. */
#include "tests/support/check.h"

#include "shared/net/enet/host.h"
#include "shared/net/enet/internals.h"
#include "shared/platform/socket.h"
#include "shared/platform/time.h"

enum {
    CAPACITY = 3
};

static UdpHost open_server(void) {
    UdpHost server;
    assert_true(udp_host_open(&server, &(Endpoint){IP_LOOPBACK, 0}, CAPACITY));
    return server;
}

/* Sends a connect that is never finished. */
static UdpHost knock(const UdpHost *server, uint32_t mark) {
    UdpHost client;
    assert_true(udp_host_open(&client, NULL, 1));
    ENetPeer *peer = enet_host_connect(client.host, &server->host->address, 1, mark);
    internals_retry_sooner(peer);
    enet_host_flush(client.host);
    return client;
}

/* The number of the peer that the server gives to one more knock, or -1. */
static int admit(const UdpHost *server) {
    static uint32_t mark;
    UdpHost client = knock(server, ++mark);
    assert_true(platform_wait(&(Socket){(Socket)server->host->socket}, 1, 60 * US_PER_SECOND));
    enet_host_service(server->host, NULL, 0);
    int number = -1;
    for (int i = 0; i < CAPACITY; i++) {
        number = server->host->peers[i].eventData == mark ? i : number;
    }
    udp_host_close(&client);
    return number;
}

TEST(a_connect_is_due_to_be_repeated_after_our_time) {
    UdpHost server = open_server();
    UdpHost client = knock(&server, 0);
    const ENetOutgoingCommand *connect =
        enet_list_front(&client.host->peers[0].sentReliableCommands);
    assert_int_equal(connect->roundTripTimeout, FIRST_RETRY_MS);
    udp_host_close(&client);
    udp_host_close(&server);
}

TEST(enet_uses_only_the_peers_that_are_counted_and_the_lowest_first) {
    UdpHost server = open_server();
    size_t next_to_evict = 0;
    internals_trim_peers(server.host);
    assert_int_equal(admit(&server), 0);
    assert_int_equal(admit(&server), -1);
    for (int i = 1; i < 2 * CAPACITY; i++) { /* it grows, and then unfinished connects make way */
        internals_make_room(server.host, CAPACITY, &next_to_evict);
        assert_int_equal(admit(&server), i % CAPACITY);
    }
    enet_peer_reset(&server.host->peers[CAPACITY - 1]);
    internals_trim_peers(server.host);
    assert_int_equal(server.host->peerCount, CAPACITY - 1);
    udp_host_close(&server);
}

static ENetPeer *join(UdpHost *server, UdpHost *client) {
    *client = knock(server, 0);
    ENetEvent event = {0};
    while (event.type != ENET_EVENT_TYPE_CONNECT) {
        enet_host_service(client->host, &(ENetEvent){0}, 1);
        enet_host_service(server->host, &event, 1);
    }
    return event.peer;
}

static int lose_second_fragments(ENetHost *host, ENetEvent *event) {
    (void)event;
    internals_recount_waiting(&host->peers[0]);
    return host->receivedDataLength > 500 && host->receivedDataLength < 1000;
}

TEST(packets_that_lost_a_fragment_do_not_count_for_ever) {
    static const uint8_t bytes[2500];
    UdpHost server = open_server();
    UdpHost client;
    ENetPeer *peer = join(&server, &client);
    client.host->intercept = lose_second_fragments;
    for (size_t lost = 0; lost < 2 * client.host->maximumWaitingData; lost += 1900) {
        udp_peer_send(peer, (Packet){bytes, 1900});
        udp_host_flush(&server);
        udp_peer_send(peer, (Packet){bytes, 2400});
        udp_host_flush(&server);
        ENetEvent event;
        while (!udp_host_next_event(&client, &event)) {
            assert_true(
                platform_wait(&(Socket){(Socket)client.host->socket}, 1, 60 * US_PER_SECOND));
        }
        assert_int_equal(event.packet->dataLength, 2400);
    }
    udp_host_close(&client);
    udp_host_close(&server);
}

TEST(a_peer_that_cannot_be_sent_to_does_not_hold_up_the_next) {
    UdpHost server = open_server();
    UdpHost clients[2];
    ENetPeer *peers[] = {join(&server, &clients[0]), NULL};
    peers[1] = join(&server, &clients[1]);
    peers[0]->address.port = 0; /* which the system refuses */
    for (int i = 0; i < 2; i++) {
        udp_peer_send(peers[i], (Packet){(const uint8_t *)"x", 1});
    }
    udp_host_flush(&server);
    ENetEvent event;
    while (!udp_host_next_event(&clients[1], &event)) {
        assert_true(
            platform_wait(&(Socket){(Socket)clients[1].host->socket}, 1, 60 * US_PER_SECOND));
    }
    assert_int_equal(event.type, ENET_EVENT_TYPE_RECEIVE);
    udp_host_close(&clients[0]);
    udp_host_close(&clients[1]);
    udp_host_close(&server);
}

TEST(a_crowd_of_datagrams_keeps_its_order_and_its_times) {
    enum {
        COUNT = 300 /* more than a batch, and than ENet reads at once */
    };
    UdpHost server = open_server();
    UdpHost client;
    join(&server, &client);
    udp_grow_buffers((Socket)server.host->socket, 1 << 20);
    udp_host_last_arrival(&server);
    assert_false(udp_host_next_event(&server, &(ENetEvent){0}));
    static const uint8_t junk[2 * ENET_PROTOCOL_MAXIMUM_MTU];
    Endpoint to = {IP_LOOPBACK, server.host->address.port};
    int64_t began = platform_calendar_us();
    for (int i = 0; i < COUNT; i++) {
        if (i % 100 == 50) {
            udp_send((Socket)client.host->socket, to, junk, i == 50 ? 0 : sizeof junk);
        }
        udp_peer_send(&client.host->peers[0], (Packet){(const uint8_t *)&i, sizeof i});
        udp_host_flush(&client);
    }
    for (int i = 0; i < COUNT; i++) {
        ENetEvent event;
        while (!udp_host_next_event(&server, &event)) {
            assert_true(
                platform_wait(&(Socket){(Socket)server.host->socket}, 1, 60 * US_PER_SECOND));
        }
        assert_memory_equal(event.packet->data, &i, sizeof i);
    }
#ifdef __linux__
    assert_in_range(udp_host_last_arrival(&server), began, platform_calendar_us());
#endif
    (void)began;
    udp_host_close(&client);
    udp_host_close(&server);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_connect_is_due_to_be_repeated_after_our_time),
        cmocka_unit_test(enet_uses_only_the_peers_that_are_counted_and_the_lowest_first),
        cmocka_unit_test(packets_that_lost_a_fragment_do_not_count_for_ever),
        cmocka_unit_test(a_peer_that_cannot_be_sent_to_does_not_hold_up_the_next),
        cmocka_unit_test(a_crowd_of_datagrams_keeps_its_order_and_its_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
