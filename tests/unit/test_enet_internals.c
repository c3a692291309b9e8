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
    assert_true(platform_wait(&server->host->socket, 1, 60 * US_PER_SECOND));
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_connect_is_due_to_be_repeated_after_our_time),
        cmocka_unit_test(enet_uses_only_the_peers_that_are_counted_and_the_lowest_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
