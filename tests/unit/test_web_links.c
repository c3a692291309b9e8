/* The WebSocket and the data channel, with both ends here, on loopback. */
#include "tests/support/check.h"

#include <openssl/hmac.h>
#include <stdio.h>
#include <string.h>

#include "server/web/listener.h"
#include "shared/base/numbers.h"
#include "shared/net/memory_net.h"
#include "shared/net/merged_listener.h"
#include "shared/net/webrtc/channel.h"
#include "shared/net/webrtc/sctp.h"
#include "shared/net/websocket/link.h"
#include "shared/platform/berkeley.h"
#include "shared/platform/thread.h"
#include "shared/platform/time.h"

#define AWAIT(condition, step)                                                                     \
    for (int64_t deadline = platform_now_us() + 60 * US_PER_SECOND; !(condition); (void)(step))    \
    assert_true(platform_now_us() < deadline)

static const uint8_t *pattern(void) {
    static uint8_t bytes[PACKET_MAX_BYTES];
    for (size_t i = bytes[1] ? sizeof bytes : 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)(i % 251);
    }
    return bytes;
}

static bool is_pattern(Packet packet, size_t size) {
    return packet.size == size && memcmp(packet.bytes, pattern(), size) == 0;
}

static PeerEvent next_event(Listener *listener) {
    PeerEvent event;
    assert_true(listener->receive(listener, &event));
    PeerEvent other;
    assert_false(listener->receive(listener, &other));
    return event;
}

TEST(merged_listeners_share_their_numbers) {
    MemoryNet *nets[] = {memory_net_new(2, 1), memory_net_new(2, 1)};
    Listener *merged =
        merged_listener_new(memory_net_listener(nets[0]), memory_net_listener(nets[1]));
    Link *links[3];
    for (int i = 0; i < COUNT_OF(links); i++) {
        links[i] = memory_net_add_link(nets[i > 0], (LinkConditions){0});
    }
    Packet packet;
    for (int i = 0; i < 2; i++) {
        links[i]->connect(links[i]);
        assert_int_equal(next_event(merged).peer, i);
    }
    merged->send(merged, 1, (Packet){pattern(), 9});
    merged->flush(merged);
    assert_false(links[0]->receive(links[0], &packet));
    assert_true(links[1]->receive(links[1], &packet) && is_pattern(packet, 9));

    links[2]->connect(links[2]);
    assert_false(merged->receive(merged, &(PeerEvent){0}));
    merged->drop(merged, 0);
    links[2]->connect(links[2]);
    assert_int_equal(next_event(merged).peer, 0);

    merged_listener_free(merged);
    memory_net_free(nets[0]);
    memory_net_free(nets[1]);
}

static Listener *open_web(Listener **udp) {
    for (;;) { /* until a port is free on TCP too */
        Error error;
        *udp = udp_listener_open((Endpoint){IP_LOOPBACK, 0}, 4, &error);
        assert_non_null(*udp);
        static const AssetList no_page = {0};
        WebConfig config = {
            {IP_LOOPBACK, (uint16_t)udp_listener_port(*udp)}, *udp, .page = &no_page};
        Listener *web = web_listener_open(&config, &error);
        if (web) {
            return web;
        }
        udp_listener_close(*udp);
    }
}

TEST(a_slow_reader_gets_the_newest_packet_and_not_all_the_old_ones) {
    enum {
        SENT = 4000,
        SIZE = 1000
    };
    Listener *udp = NULL;
    Listener *web = open_web(&udp);
    Address address =
        address_of_endpoint((Endpoint){IP_LOOPBACK, (uint16_t)udp_listener_port(udp)});
    Link *link = websocket_link_new(&address, IP_LOOPBACK);
    link->connect(link);
    Packet packet;
    PeerEvent event;
    AWAIT(web->receive(web, &event),
          (link->receive(link, &packet),
           web_listener_wait(web, (Socket[]){NO_SOCKET, NO_SOCKET}, 1000)));
    assert_true(event.kind == PEER_CONNECTED && event.link == LINK_WEBSOCKET);

    for (int i = 0; i <= SENT; i++) {
        web->send(web, event.peer, (Packet){pattern(), i < SENT ? SIZE : PACKET_MAX_BYTES});
        web->flush(web);
    }
    int received = 0;
    for (; received == 0 || is_pattern(packet, SIZE); received++) {
        AWAIT(link->receive(link, &packet),
              web_listener_wait(web, (Socket[]){NO_SOCKET, NO_SOCKET}, 1000));
    }
    assert_true(is_pattern(packet, PACKET_MAX_BYTES));
    assert_in_range(received, 2, SENT / 4);

    websocket_link_free(link);
    web_listener_close(web);
    udp_listener_close(udp);
}

/* A channel, and what a browser has at its other end. */
typedef struct {
    DtlsIdentity *server_identity, *identity;
    Socket server_udp, udp;
    Channel *channel;
    Dtls *dtls;
    Sctp *sctp;
    Endpoint seen_as;
    int to_lose; /* of the next datagrams from the server */
    int answers; /* that the server has sent */
    uint8_t message[PACKET_MAX_BYTES];
} Call;

static bool show_password(Call *call, const char *password) {
    uint8_t bytes[68] = {
        0, 1, 0, 48, 0x21, 0x12, 0xa4, 0x42, [21] = 6, 0, 18, [40] = ':', 'x', [45] = 8, 0, 20};
    memcpy(bytes + 24, channel_credentials(call->channel)->ufrag, 16);
    HMAC(EVP_sha1(), password, (int)strlen(password), bytes, 44, bytes + 48, NULL);
    StunRequest request;
    return stun_read_request((Packet){bytes, sizeof bytes}, &request) &&
           channel_hear_stun(call->channel, call->seen_as, &request);
}

static Socket bound_socket(Endpoint *local) {
    Socket udp = udp_open();
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    assert_int_equal(bind(system_socket(udp), (struct sockaddr *)&address, sizeof address), 0);
    getsockname(system_socket(udp), (struct sockaddr *)&address, &(socklen_t){sizeof address});
    *local = (Endpoint){IP_LOOPBACK, ntohs(address.sin_port)};
    return udp;
}

static void call_open(Call *call, bool is_impostor) {
    *call = (Call){.server_identity = dtls_identity_new(), .identity = dtls_identity_new()};
    call->server_udp = bound_socket(&call->seen_as);
    call->udp = bound_socket(&call->seen_as);
    Fingerprint offered = dtls_identity_fingerprint(call->identity);
    offered.sha256[31] ^= is_impostor;
    call->channel = channel_new(call->server_identity, offered, call->server_udp);
    call->dtls =
        dtls_new(call->identity, DTLS_CLIENT, dtls_identity_fingerprint(call->server_identity));
    assert_false(channel_hear_dtls(call->channel, call->seen_as, (Packet){pattern(), 20}));
    assert_false(show_password(call, "a guess"));
    assert_true(show_password(call, channel_credentials(call->channel)->password));
}

static void call_close(Call *call) {
    sctp_free(call->sctp);
    dtls_free(call->dtls);
    channel_free(call->channel);
    dtls_identity_free(call->identity);
    dtls_identity_free(call->server_identity);
    socket_close(call->udp);
    socket_close(call->server_udp);
}

static void send_to_server(Call *call) {
    uint8_t buffer[DTLS_BUFFER_BYTES];
    Packet datagram;
    if (dtls_take_datagram(call->dtls, buffer, &datagram)) {
        channel_hear_dtls(call->channel, call->seen_as, datagram);
    }
}

static void call_step(Call *call) {
    uint8_t buffer[DTLS_BUFFER_BYTES];
    Datagram datagram;
    platform_wait(&call->udp, 1, US_PER_MS);
    if (udp_receive(call->udp, buffer, sizeof buffer, &datagram) &&
        dtls_looks_like((Packet){buffer, datagram.size}) && call->to_lose-- <= 0) {
        assert_in_range(datagram.size, 1, DTLS_DATAGRAM_MAX_BYTES);
        dtls_hear(call->dtls, (Packet){buffer, datagram.size});
        call->answers++;
    }
    Packet packet;
    bool has_packet = dtls_read(call->dtls, buffer, &packet);
    send_to_server(call);
    call->sctp = !call->sctp && dtls_is_open(call->dtls) ? sctp_new() : call->sctp;
    if (has_packet) {
        sctp_hear(call->sctp, packet);
    }
    while (call->sctp && sctp_take_packet(call->sctp, buffer, &packet)) {
        dtls_write(call->dtls, packet);
        send_to_server(call);
    }
    channel_update(call->channel, platform_now_us());
}

static void say(Call *call, size_t size) {
    call_step(call);
    if (call->sctp) {
        sctp_send_message(call->sctp, (Packet){pattern(), size});
    }
}

static bool hears(Call *call, Packet *packet) {
    return sctp_receive_message(call->sctp, call->message, sizeof call->message, packet);
}

static void talk(void *context) {
    Call *call = context;
    Packet packet;
    call->to_lose = 1; /* so the handshake must repeat itself */
    AWAIT(channel_receive(call->channel, &packet), say(call, 1));

    say(call, CLIENT_PACKET_MAX_BYTES + 7);
    say(call, CLIENT_PACKET_MAX_BYTES);
    while (is_pattern(packet, 1)) {
        AWAIT(channel_receive(call->channel, &packet), call_step(call));
    }
    assert_true(is_pattern(packet, CLIENT_PACKET_MAX_BYTES));

    channel_send(call->channel, (Packet){pattern(), PACKET_MAX_BYTES});
    AWAIT(hears(call, &packet), call_step(call));
    assert_true(is_pattern(packet, PACKET_MAX_BYTES));
}

TEST(data_channels_on_two_threads_carry_packets_both_ways) {
    static Call calls[2];
    pattern();
    for (int round = 0; round < 2; round++) {
        Thread *threads[COUNT_OF(calls)];
        for (int i = 0; i < COUNT_OF(calls); i++) {
            call_open(&calls[i], false);
            threads[i] = thread_start(talk, &calls[i]);
        }
        for (int i = 0; i < COUNT_OF(calls); i++) {
            thread_join(threads[i]);
            call_close(&calls[i]);
        }
    }
}

TEST(a_certificate_that_was_not_offered_is_refused) {
    static Call call;
    call_open(&call, true);
    AWAIT(call.answers == 2, call_step(&call)); /* its certificate, and then its verdict */
    assert_false(dtls_is_open(call.dtls));
    call_close(&call);
}

TEST(only_a_well_formed_offer_is_read) {
    Fingerprint sent = {{0xab, [31] = 0x0f}};
    const char *forms[] = {"{\"type\":\"offer\",\"fingerprint\":\"%s\"}",
                           "{\"type\":\"offer\",\"fingerprint\":\"%.94s\"}",
                           "{\"type\":\"offer\",\"fingerprint\":\"%s:00\"}",
                           "{\"type\":\"other\",\"fingerprint\":\"%s\"}",
                           "[\"%s\"]",
                           "%s"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        char text[256];
        snprintf(text, sizeof text, forms[i], fingerprint_text(sent).text);
        Fingerprint read;
        assert_int_equal(signalling_read_offer(text, &read), i == 0);
        assert_true(i > 0 || memcmp(&read, &sent, sizeof sent) == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(merged_listeners_share_their_numbers),
        cmocka_unit_test(a_slow_reader_gets_the_newest_packet_and_not_all_the_old_ones),
        cmocka_unit_test(data_channels_on_two_threads_carry_packets_both_ways),
        cmocka_unit_test(a_certificate_that_was_not_offered_is_refused),
        cmocka_unit_test(only_a_well_formed_offer_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
