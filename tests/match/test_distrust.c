/* Neither end believes the other: junk, floods and misplaced inputs change nothing. */

#include "server/peers.h"
#include "tests/support/check.h"
#include "tests/support/rig.h"

typedef void Mischief(Rig *rig, Link *stranger);

static void send_stream(Link *link, Stream *packet) {
    size_t size = stream_finish(packet);
    assert_true(size > 0);
    link->send(link, (Packet){packet->target, size});
}

/* Plays one match with a spectator. The players' buttons are the same every time. */
static uint64_t final_hash(Mischief *mischief) {
    Rig *rig = rig_new(rig_options(1));
    GuestConfig player = {.link = clean_link, .hands = HANDS_MASHING};
    rig_start_match(rig, player, player);
    rig_join(rig, (GuestConfig){.spectate = true});
    Link *stranger = memory_net_add_link(rig->net, (LinkConditions){0});
    stranger->connect(stranger);
    while (rig->guests[0].result_count == 0 || rig->guests[1].result_count == 0) {
        if (mischief) {
            mischief(rig, stranger);
        }
        rig_run(rig, 0.02);
        assert_false(rig_room(&rig->guests[0])->interrupted);
    }
    assert_true(rig_agrees(rig, &rig->guests[0]) && rig_agrees(rig, &rig->guests[1]));
    uint64_t hash = rig_result(rig)->hash;
    rig_free(rig);
    return hash;
}

static Packet junk(Rig *rig, uint8_t bytes[2000]) {
    size_t size = rig_random(&rig->random, 2) ? rig_random(&rig->random, 3)
                                              : 12 + rig_random(&rig->random, 1988);
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)rig_random(&rig->random, 256);
    }
    return (Packet){bytes, size};
}

static void send_junk_both_ways(Rig *rig, Link *stranger) {
    uint8_t bytes[2000];
    stranger->send(stranger, junk(rig, bytes));
    Link *player = rig->guests[0].player.link;
    player->send(player, junk(rig, bytes));
    rig->tap.send(&rig->tap, 1, junk(rig, bytes));
}

TEST(short_long_and_random_packets_are_dropped_at_both_ends) {
    assert_int_equal(final_hash(send_junk_both_ways), final_hash(NULL));
}

static void send_inputs(Link *link, InputMessage message) {
    message.snapshot = NO_TICK;
    message.count = INPUTS_PER_PACKET;
    for (int i = 0; i < message.count; i++) {
        message.inputs[i] = INPUT_LEFT | INPUT_UP;
    }
    uint8_t bytes[CLIENT_PACKET_MAX_BYTES];
    Stream packet = message_begin(MESSAGE_EVERY_TICK, bytes, sizeof bytes);
    stream_inputs(&packet, &message, 0);
    send_stream(link, &packet);
}

static void send_far_off_inputs(Rig *rig, Link *stranger) {
    (void)stranger;
    int32_t tick = session_room_tick(rig->guests[0].session);
    int32_t distance = INPUT_WINDOW_TICKS + 5 + (int32_t)rig_random(&rig->random, 8000);
    send_inputs(rig->guests[0].player.link, (InputMessage){.tick = tick + distance});
    send_inputs(rig->guests[0].player.link, (InputMessage){.tick = tick - INPUT_WINDOW_TICKS - 5});
}

TEST(inputs_for_far_off_ticks_change_nothing) {
    assert_int_equal(final_hash(send_far_off_inputs), final_hash(NULL));
}

static void meddle_from_outside(Rig *rig, Link *stranger) {
    Guest *spectator = &rig->guests[2];
    InputMessage message = {.tick = session_room_tick(spectator->session) + 2};
    send_inputs(spectator->player.link, message);
    send_inputs(stranger, message);
    session_request(spectator->session, (RequestKind)rig_random(&rig->random, REQUEST_CHAT), 1);
    session_chat(spectator->session, "flood");
}

TEST(a_spectators_buttons_requests_and_chat_change_nothing) {
    assert_int_equal(final_hash(meddle_from_outside), final_hash(NULL));
}

static void connect_again(Rig *rig, Link *stranger) {
    (void)rig;
    stranger->connect(stranger);
}

TEST(a_flood_of_connects_changes_nothing) {
    assert_int_equal(final_hash(connect_again), final_hash(NULL));
}

TEST(strangers_make_way_for_a_player_and_are_dropped_in_the_end) {
    Rig *rig = rig_new(rig_options(1));
    Link *stranger = memory_net_add_link(rig->net, (LinkConditions){0});
    for (int i = 0; i < 3 * rig->tap.capacity; i++) {
        stranger->connect(stranger);
        rig_step(rig);
    }
    int64_t began = rig->now;
    Guest *guest = rig_join(rig, (GuestConfig){0});
    assert_true(session_state(guest->session) == SESSION_JOINED &&
                rig->now - began < US_PER_SECOND / 10);
    rig_leave(guest);
    RIG_AWAIT(rig, 5.1, server_next_due(rig->server) == INT64_MAX);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_long_and_random_packets_are_dropped_at_both_ends),
        cmocka_unit_test(inputs_for_far_off_ticks_change_nothing),
        cmocka_unit_test(a_spectators_buttons_requests_and_chat_change_nothing),
        cmocka_unit_test(a_flood_of_connects_changes_nothing),
        cmocka_unit_test(strangers_make_way_for_a_player_and_are_dropped_in_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
