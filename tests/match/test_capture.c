/* What someone on the way can read of a desktop game's match with a real server on loopback. */
#include "tests/support/check.h"

#include "client/connect/client.h"
#include "client/connect/native/dialled_link.h"
#include "client/connect/native/server_thread.h"
#include "shared/net/secure/link.h"
#include "shared/platform/time.h"
#include "tests/support/rig.h"
#include "tests/support/scratch.h"

#define NAME "Oonagh"
#define PASSWORD "mammoth"
#define CHAT "duck now"
#define TICKET "a ticket"

/* A link that keeps a copy of all that passes. */
typedef struct {
    Link link;
    Link *inner;
    uint8_t bytes[1 << 20];
    size_t size;
} Tap;

static bool keep(Tap *tap, bool passed, const Packet *packet) {
    if (passed && packet->size < sizeof tap->bytes - tap->size) {
        memcpy(tap->bytes + tap->size, packet->bytes, packet->size);
        tap->size += packet->size;
    }
    return passed;
}

static void tap_connect(Link *link) {
    ((Tap *)link)->inner->connect(((Tap *)link)->inner);
}

static bool tap_send(Link *link, Packet packet) {
    Tap *tap = (Tap *)link;
    return keep(tap, tap->inner->send(tap->inner, packet), &packet);
}

static bool tap_receive(Link *link, Packet *packet) {
    Tap *tap = (Tap *)link;
    return keep(tap, tap->inner->receive(tap->inner, packet), packet);
}

static Link *tap_onto(Tap *tap, Link *inner) {
    tap->link = (Link){.connect = tap_connect, .send = tap_send, .receive = tap_receive};
    tap->inner = inner;
    tap->size = 0;
    return &tap->link;
}

/* Packets are streams of bits, so text may begin anywhere within a byte. */
static bool holds(const Tap *tap, const char *text) {
    size_t length = strlen(text);
    for (size_t bit = 0; bit / 8 + length < tap->size; bit++) {
        const uint8_t *at = tap->bytes + bit / 8;
        size_t same = 0;
        while (same < length &&
               (uint8_t)((at[same] | at[same + 1] << 8) >> bit % 8) == (uint8_t)text[same]) {
            same++;
        }
        if (same == length) {
            return true;
        }
    }
    return false;
}

static void capture_match(bool by_websocket) {
    static Tap outside;
    static Tap inside;
    Scratch scratch = scratch_make();
    ServerConfig config = {.options = rig_options(1),
                           .built_in = rig_levels(),
                           .rules_fingerprint = rig_fingerprint()};
    config.options.bind_ip = IP_LOOPBACK;
    config.options.port = 0;
    config.options.password = PASSWORD;
    config.options.state = scratch.folder;
    config.options.bots = 1;
    Error error;
    HostedServer *server = server_thread_start(&config, &error);
    assert_non_null(server);
    server->address.fragment.websocket = by_websocket;
    Link *dialled = dialled_link_new(&server->address);
    Link *secure = secure_link_new(tap_onto(&outside, dialled), server->address.fragment.key);
    Client client = {0};
    client_start(&client, &(ClientConfig){.name = NAME, .skill = SKILL_IDLE},
                 (SessionConfig){.password = PASSWORD,
                                 .room = ANY_ROOM,
                                 .ticket = {TICKET},
                                 .reconnect_us = 60 * US_PER_SECOND,
                                 .built_in = rig_levels(),
                                 .rules_fingerprint = rig_fingerprint()},
                 tap_onto(&inside, secure), platform_now_us());
    client.always_ready = true;

    bool said = false;
    for (int64_t deadline = platform_now_us() + 60 * US_PER_SECOND;
         !session_take_chat(client.session, &(ChatLine){0});) {
        assert_true(platform_now_us() < deadline);
        platform_sleep_us(2 * US_PER_MS);
        client_update(&client, platform_now_us());
        const RoomState *room = session_room(client.session);
        if (!said && room && room->stage == STAGE_MATCH) {
            session_chat(client.session, CHAT);
            said = true;
        }
    }
    const char *secrets[] = {NAME, CHAT, TICKET, PASSWORD};
    for (int i = 0; i < 4; i++) {
        assert_true(holds(&inside, secrets[i]));
        assert_false(holds(&outside, secrets[i]));
    }
    assert_true(outside.size > inside.size);

    client_stop(&client);
    secure_link_free(secure);
    dialled_link_free(dialled);
    server->close(server);
    scratch_remove(&scratch);
}

TEST(enet_shows_no_name_chat_ticket_or_password) {
    capture_match(false);
}

TEST(nor_does_a_websocket) {
    capture_match(true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enet_shows_no_name_chat_ticket_or_password),
        cmocka_unit_test(nor_does_a_websocket),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
