#include "shared/base/numbers.h"
#include "tests/support/check.h"

#include <stdio.h>

#include "shared/net/memory_net.h"
#include "shared/net/secure/identity.h"
#include "shared/net/secure/link.h"
#include "shared/net/secure/listener.h"
#include "shared/net/secure/seal.h"
#include "tests/support/privacy.h"
#include "tests/support/scratch.h"

static const Packet rock = {(const uint8_t *)"rock", 4};

static KeyPair pair_of(uint8_t byte) {
    NoiseKey secret;
    memset(&secret, byte, sizeof secret);
    return key_pair_from_secret(secret);
}

static void assert_hex(const uint8_t *bytes, const char *expected) {
    char text[2 * NOISE_RESPONSE_BYTES + 1] = "";
    for (size_t i = 0; i < strlen(expected) / 2; i++) {
        snprintf(text + 2 * i, 3, "%02x", bytes[i]);
    }
    assert_string_equal(text, expected);
}

/* Returns whether the client accepts the response, after `damaged_bit` of it is flipped. */
static bool shake_hands(Seal *client, Seal *server, uint8_t *response, int damaged_bit) {
    static CipherEngine *engine; /* one for both ends, which must then leave nothing in it */
    engine = engine ? engine : cipher_engine_new();
    KeyPair pairs[] = {pair_of(1), pair_of(2), pair_of(3)};
    Handshake handshake = {{(const uint8_t *)"cave", 4},
                           {pairs[0].public_key.bytes, NOISE_KEY_BYTES},
                           &pairs[1],
                           engine};
    *client = *server = (Seal){0};
    assert_true(noise_respond(&handshake, &pairs[2], (Packet){0}, response, &server->ciphers));
    if (damaged_bit >= 0) {
        response[damaged_bit / 8] ^= (uint8_t)(1 << damaged_bit % 8);
    }
    handshake.ephemeral = &pairs[0];
    NoiseKey identity;
    bool accepted = noise_finish(&handshake, (Packet){response, NOISE_RESPONSE_BYTES}, NULL,
                                 &identity, &client->ciphers);
    assert_true(!accepted || memcmp(&identity, &pairs[2].public_key, sizeof identity) == 0);
    for (int i = 0; i < 3; i++) {
        key_pair_free(&pairs[i]);
    }
    return accepted;
}

/* The expected bytes are what Dissononce 0.34, another implementation of Noise, makes of these
 * keys. */
TEST(the_handshake_and_its_ciphers_are_those_of_noise) {
    Seal client;
    Seal server;
    uint8_t bytes[NOISE_RESPONSE_BYTES];
    assert_true(shake_hands(&client, &server, bytes, -1));
    assert_hex(bytes, "ce8d3ad1ccb633ec7b70c17814a5c76ecd029685050d344745ba05870e587d59"
                      "0371d2a04ee5465efd1041627ed63aea0207f49e661751190a4426a215ed6959"
                      "bee9418c1cab87082b6979593aba1d6d00757b039d3c72e61d52d9d01f36e3fa");
    assert_true(noise_encrypt(&client.ciphers, 258, rock, bytes));
    assert_hex(bytes, "026bdc4f66f8939a81ad3e5d43136ad14e3b2eb7");
    assert_true(noise_encrypt(&server.ciphers, 258, rock, bytes));
    assert_hex(bytes, "941599171888cae5d2ec0c848880c8a63fec4e47");

    for (int bit = 0; bit < 8 * NOISE_RESPONSE_BYTES; bit += 17) {
        assert_false(shake_hands(&client, &server, bytes, bit));
        assert_false(noise_encrypt(&client.ciphers, 0, rock, bytes));
    }
}

static bool opens(Seal *seal, const uint8_t *sealed) {
    uint8_t buffer[4];
    Packet plain;
    return seal_open(seal, (Packet){sealed, rock.size + SEAL_BYTES}, buffer, sizeof buffer,
                     &plain) &&
           memcmp(plain.bytes, rock.bytes, rock.size) == 0;
}

TEST(a_packet_opens_once_in_any_order_and_only_as_it_was_sent) {
    Seal client;
    Seal server;
    uint8_t response[NOISE_RESPONSE_BYTES];
    assert_true(shake_hands(&client, &server, response, -1));
    uint8_t sent[200][4 + SEAL_BYTES];
    for (int i = 0; i < 200; i++) {
        assert_true(seal_close(&client, rock, sent[i], &(Packet){0}));
    }
    for (size_t bit = 0; bit < 8 * sizeof sent[0]; bit++) {
        sent[0][bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_false(opens(&server, sent[0]));
        sent[0][bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    assert_false(opens(&client, sent[0]));
    const int order[] = {0, 5, 1, 69, 6, 199, 199 - SEAL_WINDOW + 1};
    for (int i = 0; i < COUNT_OF(order); i++) {
        assert_true(opens(&server, sent[order[i]]));
        for (int again = 0; again <= i; again++) {
            assert_false(opens(&server, sent[order[again]]));
        }
    }
    assert_false(opens(&server, sent[199 - SEAL_WINDOW]));
    client.sent = UINT32_MAX;
    assert_false(seal_close(&client, rock, sent[0], &(Packet){0}));
}

/* Whether a packet gets through a new connection. */
static bool gets_through(Link *link, Listener *listener) {
    PeerEvent event;
    int packets = 0;
    link->connect(link);
    for (int step = 0; step < 3; step++) {
        assert_false(link->receive(link, &(Packet){0}));
        link->send(link, rock);
        while (listener->receive(listener, &event)) {
            packets += event.kind == PEER_PACKET;
        }
    }
    return packets > 0;
}

TEST(a_client_insists_on_the_key_that_it_was_given_or_first_met) {
    MemoryNet *net = memory_net_new(8, 1);
    KeyPair identity = pair_of(1);
    Listener *listener = secure_listener_new(memory_net_listener(net), &identity, (Build){0});
    Link *inner = memory_net_add_link(net, (LinkConditions){.repeat_percent = 100});
    Link *told = secure_link_new(inner, identity_text(identity.public_key).text);
    Link *trusting = secure_link_new(inner, "");
    assert_true(gets_through(told, listener) && gets_through(trusting, listener));

    key_pair_free(&identity);
    identity = pair_of(2);
    Link *links[] = {told, trusting};
    for (int i = 0; i < 2; i++) {
        assert_false(gets_through(links[i], listener));
        assert_true(links[i]->wrong_key);
        assert_text_contains(links[i]->failure.text, "key");
        secure_link_free(links[i]);
    }
    secure_listener_free(listener);
    key_pair_free(&identity);
    memory_net_free(net);
}

TEST(a_plain_hello_is_refused_in_the_clear_with_no_more_bytes_than_it_had) {
    MemoryNet *net = memory_net_new(1, 1);
    KeyPair identity = pair_of(1);
    Listener *listener =
        secure_listener_new(memory_net_listener(net), &identity, (Build){7, "9.9"});
    Link *old = memory_net_add_link(net, (LinkConditions){0});
    PeerEvent event;
    old->connect(old);
    assert_true(listener->receive(listener, &event));
    uint8_t hello[48] = {0};
    Stream stream = message_begin(MESSAGE_HELLO, hello, sizeof hello);
    stream_build(&stream, &(Build){1, "1.0.0"});
    stream_finish(&stream);
    Packet answer = {0};
    for (size_t size = 1; size <= sizeof hello; size++) {
        assert_true(old->send(old, (Packet){hello, size}));
        assert_false(listener->receive(listener, &event));
        assert_true(!old->receive(old, &answer) || answer.size <= size);
    }
    stream = stream_reader(answer.bytes, answer.size);
    MessageKind kind = MESSAGE_KIND_COUNT;
    RefusalMessage refusal = {0};
    stream_kind(&stream, &kind);
    stream_refusal(&stream, &refusal);
    assert_true(kind == MESSAGE_REFUSAL && refusal.reason == REFUSAL_VERSION);
    assert_string_equal(refusal.build.version, "9.9");
    secure_listener_free(listener);
    key_pair_free(&identity);
    memory_net_free(net);
}

static KeyText load(const char *folder, Error *warning) {
    *warning = (Error){0};
    KeyPair pair = identity_load(folder, warning);
    assert_non_null(pair.secret);
    KeyText text = identity_text(pair.public_key);
    key_pair_free(&pair);
    return text;
}

TEST(the_key_is_kept_in_private_and_a_damaged_one_is_set_aside) {
    Scratch scratch = scratch_make();
    Error warning;
    KeyText first = load(scratch.folder, &warning);
    assert_string_equal(warning.text, "");
    KeyText again = load(scratch.folder, &warning);
    assert_string_equal(again.text, first.text);
    assert_true(is_private(scratch_path(&scratch, "server.key")));

    scratch_write(&scratch, "server.key", "12ab", 4);
    KeyText second = load(scratch.folder, &warning);
    assert_text_contains(warning.text, "server.key.bad");
    assert_true(files_exists(scratch_path(&scratch, "server.key.bad")));
    assert_string_not_equal(second.text, first.text);
    again = load(scratch.folder, &warning);
    assert_string_equal(again.text, second.text);

    load(scratch_path(&scratch, "server.key/not a folder"), &warning);
    assert_text_contains(warning.text, "cannot be kept");
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_handshake_and_its_ciphers_are_those_of_noise),
        cmocka_unit_test(a_packet_opens_once_in_any_order_and_only_as_it_was_sent),
        cmocka_unit_test(a_client_insists_on_the_key_that_it_was_given_or_first_met),
        cmocka_unit_test(a_plain_hello_is_refused_in_the_clear_with_no_more_bytes_than_it_had),
        cmocka_unit_test(the_key_is_kept_in_private_and_a_damaged_one_is_set_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
