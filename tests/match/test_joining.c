/* Who gets which place on a server, and who is turned away. */

#include "tests/support/check.h"
#include "tests/support/rig.h"
#include "tests/support/scratch.h"

static const GuestConfig anyone = {0};

static ServerInfo describe(const Rig *rig, int first_room) {
    ServerInfo info = {0};
    server_describe(rig->server, first_room, &info);
    return info;
}

static void assert_place(const Guest *guest, int room, int seat) {
    assert_int_equal(session_state(guest->session), SESSION_JOINED);
    assert_int_equal(session_room_number(guest->session), room);
    assert_int_equal(session_seat(guest->session), seat);
}

static void assert_ended(const Guest *guest, SessionState state, const char *words) {
    assert_int_equal(session_state(guest->session), state);
    assert_text_contains(session_ending(guest->session)->text, words);
}

TEST(lone_players_are_paired_until_the_server_is_full) {
    Rig *rig = rig_with_rooms(2);
    for (int i = 0; i < 4; i++) {
        assert_place(rig_join(rig, anyone), i / 2, i % 2);
    }
    assert_ended(rig_join(rig, anyone), SESSION_FULL, "server is full");
    rig_leave(&rig->guests[2]);
    assert_place(rig_join(rig, (GuestConfig){.link = clean_link}), 1, 0);
    rig_free(rig);
}

TEST(a_room_can_be_asked_for) {
    Rig *rig = rig_with_rooms(4);
    assert_place(rig_join(rig, (GuestConfig){.room_plus_one = 3, .name = "Grok"}), 2, 0);
    assert_place(rig_join(rig, anyone), 2, 1);
    assert_ended(rig_join(rig, (GuestConfig){.room_plus_one = 3}), SESSION_FULL, "room is full");
    assert_ended(rig_join(rig, (GuestConfig){.room_plus_one = 5}), SESSION_TURNED_AWAY,
                 "no such room");

    ServerInfo info = describe(rig, 0);
    assert_int_equal(info.players, 2);
    assert_int_equal(info.free_seats, 6);
    assert_int_equal(info.room_count, 1);
    assert_int_equal(info.rooms[0].number, 2);
    assert_string_equal(info.rooms[0].names[0], "Grok");
    assert_int_equal(describe(rig, 3).room_count, 0);
    rig_free(rig);
}

TEST(no_server_and_another_version_are_told_apart_within_five_seconds) {
    Rig *rig = rig_with_rooms(1);
    int64_t began = rig->now;
    assert_ended(rig_join(rig, (GuestConfig){.link.cut = true}), SESSION_UNREACHABLE, "No server");
    assert_true(rig->now - began < 5 * US_PER_SECOND);

    Guest *other = rig_join(rig, (GuestConfig){.fingerprint_error = 1});
    assert_ended(other, SESSION_WRONG_VERSION, "server runs version " CAVEMAN_VERSION);
    assert_ended(other, SESSION_WRONG_VERSION, "this is " CAVEMAN_VERSION);
    assert_int_equal(rig->notices[NOTICE_JOIN], 0);
    rig_free(rig);
}

TEST(a_password_keeps_out_players_and_spectators) {
    ServerOptions options = rig_options(1);
    options.password = "mammoth";
    Rig *rig = rig_new(options);
    assert_true(describe(rig, 0).locked);
    assert_ended(rig_join(rig, anyone), SESSION_WRONG_PASSWORD, "password");
    assert_ended(rig_join(rig, (GuestConfig){.password = "Mammoth", .spectate = true}),
                 SESSION_WRONG_PASSWORD, "password");
    assert_place(rig_join(rig, (GuestConfig){.password = "mammoth"}), 0, 0);
    rig_free(rig);
}

TEST(guesses_are_slowed_but_the_right_one_still_gets_in) {
    ServerOptions options = rig_options(1);
    options.password = "mammoth";
    Rig *rig = rig_new(options);
    int guesses = 0;
    for (int64_t end = rig->now + 20 * US_PER_SECOND; rig->now < end; guesses++) {
        Guest *guest = rig_join(rig, (GuestConfig){.password = "guess"});
        assert_int_equal(session_state(guest->session), SESSION_WRONG_PASSWORD);
        rig_leave(guest);
    }
    assert_in_range(guesses, 10, 14);
    assert_place(rig_join(rig, (GuestConfig){.password = "mammoth"}), 0, 0);
    rig_free(rig);
}

TEST(names_are_cleaned_and_cut) {
    Rig *rig = rig_with_rooms(1);
    Guest *first = rig_join(rig, (GuestConfig){.name = "\x1b[2J\n穴居人 the very first of all"});
    rig_join(rig, (GuestConfig){.name = "\t"});
    rig_run(rig, 0.1);
    assert_null(strpbrk(rig_room(first)->seats[0].name, "\x1b\n"));
    assert_text_contains(rig_room(first)->seats[0].name, "穴居人 the");
    assert_null(strstr(rig_room(first)->seats[0].name, "first"));
    assert_string_equal(rig_room(first)->seats[1].name, "Oona");
    rig_free(rig);
}

TEST(sixteen_spectators_arrive_mid_match_and_see_its_end) {
    Rig *rig = rig_with_rooms(2);
    rig_start_match(rig, anyone, (GuestConfig){.hands = HANDS_MASHING});
    GuestConfig spectator = {.spectate = true, .link = poor_link};
    for (int i = 0; i < SPECTATORS_MAX; i++) {
        assert_place(rig_join(rig, spectator), 0, NO_SEAT);
    }
    spectator.room_plus_one = 1;
    assert_ended(rig_join(rig, spectator), SESSION_FULL, "full");
    assert_int_equal(rig_room(&rig->guests[0])->spectators, SPECTATORS_MAX);

    RIG_AWAIT(rig, 120, rig->notices[NOTICE_MATCH_END] == 1);
    rig_run(rig, 0.5);
    for (int i = 0; i < SEAT_COUNT + SPECTATORS_MAX; i++) {
        assert_true(rig_agrees(rig, &rig->guests[i]));
    }
    rig_free(rig);
}

TEST(a_hundred_joins_and_leaves_at_ten_percent_loss_leave_no_seat_stuck) {
    Rig *rig = rig_with_rooms(RIG_GUESTS);
    GuestConfig config = {.link = {30000, 10000, 10, 0, false}, .ready = true};
    int joined = 0;
    while (joined < 100) {
        Guest *guest = &rig->guests[rig_random(&rig->random, 6)];
        if (!guest->session) {
            assert_int_equal(session_state(rig_join(rig, config)->session), SESSION_JOINED);
            joined++;
        } else if (rig_random(&rig->random, 8) == 0) {
            rig_kill(guest);
        } else {
            rig_leave(guest);
        }
        rig_run(rig, rig_random(&rig->random, 100) / 100.0);
    }
    for (int i = 0; i < RIG_GUESTS; i++) {
        if (rig->guests[i].session) {
            rig_leave(&rig->guests[i]);
        }
    }
    RIG_AWAIT(rig, 130, server_next_due(rig->server) == INT64_MAX);
    assert_int_equal(describe(rig, 0).free_seats, 2 * RIG_GUESTS);
    assert_int_equal(rig->notices[NOTICE_LEAVE], 100);
    assert_int_equal(rig->notices[NOTICE_MATCH_END], rig->notices[NOTICE_MATCH_START]);
    assert_true(rig->notices[NOTICE_MATCH_START] > 10);
    rig_free(rig);
}

TEST(a_closing_server_tells_everyone) {
    Rig *rig = rig_with_rooms(1);
    rig_start_match(rig, anyone, (GuestConfig){.link = poor_link});
    rig_stop_server(rig);
    rig_run(rig, 0.2);
    assert_ended(&rig->guests[0], SESSION_CLOSED, "closed");
    assert_ended(&rig->guests[1], SESSION_CLOSED, "closed");
    assert_int_equal(rig->notices[NOTICE_LEAVE], 2);
    rig_free(rig);
}

TEST(a_server_sends_its_own_level_to_those_who_join) {
    Scratch scratch = scratch_make();
    json_t *document = json_loads(rig_levels()->items[1]->text, 0, NULL);
    json_object_set_new(document, "name", json_string("My cave"));
    ServerOptions options = rig_options(1);
    options.level = scratch_path(&scratch, "mine.json");
    assert_int_equal(json_dump_file(document, options.level, 0), 0);
    json_decref(document);

    Rig *rig = rig_new(options);
    GuestConfig far = {.link = awful_link, .hands = HANDS_MASHING};
    rig_start_match(rig, far, far);
    assert_string_equal(rig_view(rig, &rig->guests[1]).level->name, "My cave");
    RIG_AWAIT(rig, 120, rig->guests[1].result_count == 1);
    assert_true(rig_agrees(rig, &rig->guests[1]));
    rig_free(rig);
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lone_players_are_paired_until_the_server_is_full),
        cmocka_unit_test(a_room_can_be_asked_for),
        cmocka_unit_test(no_server_and_another_version_are_told_apart_within_five_seconds),
        cmocka_unit_test(a_password_keeps_out_players_and_spectators),
        cmocka_unit_test(guesses_are_slowed_but_the_right_one_still_gets_in),
        cmocka_unit_test(names_are_cleaned_and_cut),
        cmocka_unit_test(sixteen_spectators_arrive_mid_match_and_see_its_end),
        cmocka_unit_test(a_hundred_joins_and_leaves_at_ten_percent_loss_leave_no_seat_stuck),
        cmocka_unit_test(a_closing_server_tells_everyone),
        cmocka_unit_test(a_server_sends_its_own_level_to_those_who_join),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
