/* A server that strangers can reach: idlers, absentees, guessers, namesakes and the unwelcome. */

#include "tests/support/check.h"
#include "tests/support/rig.h"
#include "tests/support/scratch.h"

static const GuestConfig idler = {.name = "Idler"};
static const GuestConfig eager = {.name = "Eager", .ready = true};
static const GuestConfig masher = {.hands = HANDS_MASHING};

static bool are_together(const Guest *first, const Guest *second) {
    return session_state(first->session) == SESSION_JOINED &&
           session_state(second->session) == SESSION_JOINED &&
           session_room_number(first->session) == session_room_number(second->session);
}

static void assert_ends(Rig *rig, const Guest *guest, SessionState state, const char *words) {
    RIG_AWAIT(rig, 10, session_has_ended(guest->session));
    assert_int_equal(session_state(guest->session), state);
    assert_text_contains(session_ending(guest->session)->text, words);
}

/* Gives the error, or "" if it was done. */
static Error command(Rig *rig, const char *line) {
    json_t *answer = server_command(rig->server, line);
    Error error = {0};
    if (!json_is_true(json_object_get(answer, "ok"))) {
        error_format(&error, "%s", json_string_value(json_object_get(answer, "error")));
    }
    json_decref(answer);
    return error;
}

TEST(a_ready_player_is_not_left_with_an_idler) {
    Rig *rig = rig_with_rooms(8);
    Guest *away = rig_join(rig, idler), *first = rig_join(rig, eager);
    assert_true(are_together(away, first));
    rig_run(rig, 21);
    Guest *second = rig_join(rig, eager);
    RIG_AWAIT(rig, 5, rig->notices[NOTICE_MATCH_START] == 1);
    rig_run(rig, 1);
    assert_true(are_together(first, second));
    assert_int_equal(session_state(away->session), SESSION_JOINED);
    rig_free(rig);
}

TEST(friends_who_arrive_minutes_apart_still_meet) {
    Rig *rig = rig_with_rooms(8);
    Guest *first = rig_join(rig, idler);
    rig_run(rig, 200);
    Guest *second = rig_join(rig, eager);
    assert_true(are_together(first, second));
    rig_free(rig);
}

TEST(the_longest_idle_make_way_on_a_full_server) {
    Rig *rig = rig_with_rooms(1);
    Guest *first = rig_join(rig, idler);
    rig_run(rig, 30);
    Guest *second = rig_join(rig, idler);
    rig_run(rig, 85);
    assert_int_equal(session_state(rig_join(rig, idler)->session), SESSION_FULL);
    rig_run(rig, 40);
    assert_true(are_together(rig_join(rig, idler), second));
    assert_ends(rig, first, SESSION_KICKED, "idle");
    rig_free(rig);
}

TEST(a_match_that_is_left_paused_makes_way) {
    Rig *rig = rig_with_rooms(1);
    rig_start_match(rig, idler, idler);
    rig_ask(rig, &rig->guests[0], REQUEST_PAUSE, 0);
    rig_run(rig, 125);
    assert_int_equal(session_state(rig_join(rig, idler)->session), SESSION_JOINED);
    rig_free(rig);
}

TEST(glimpses_of_a_player_do_not_freeze_a_match_for_ever) {
    Rig *rig = rig_with_rooms(1);
    rig_start_match(rig, idler, idler);
    int64_t began = rig->now;
    for (int visit = 0; visit < 4 && rig->notices[NOTICE_MATCH_END] == 0; visit++) {
        rig_cut(&rig->guests[1], true);
        for (int second = 0; second < 50 && rig->notices[NOTICE_MATCH_END] == 0; second++) {
            rig_run(rig, 1);
        }
        rig_cut(&rig->guests[1], false);
        rig_run(rig, 2);
    }
    assert_true(rig_result(rig)->status.forfeit);
    assert_in_range((rig->now - began) / US_PER_SECOND, 120, 132);
    assert_ends(rig, &rig->guests[1], SESSION_SEAT_GONE, "away for too long");
    assert_int_equal(rig->guests[1].result_count, 1);
    assert_true(rig_agrees(rig, &rig->guests[1]));
    rig_free(rig);
}

static int ticks_until_frozen(Rig *rig) {
    int32_t from = rig_world(rig)->tick;
    RIG_AWAIT(rig, 5, rig_room(&rig->guests[0])->runs_from == TICK_NEVER);
    return rig_world(rig)->tick - from;
}

TEST(a_player_who_cannot_hear_freezes_the_match_like_one_who_is_silent) {
    Rig *cut = rig_with_rooms(1), *deaf = rig_with_rooms(1);
    rig_start_match(cut, idler, idler);
    rig_start_match(deaf, idler, idler);
    rig_cut(&cut->guests[1], true);
    deaf->deaf_peer = 1;
    int usual = ticks_until_frozen(cut);
    assert_in_range(ticks_until_frozen(deaf), usual - 2, usual + 2);
    rig_free(cut);
    rig_free(deaf);
}

TEST(a_round_trip_of_1600_ms_joins) {
    Rig *rig = rig_with_rooms(1);
    Guest *far = rig_join(rig, (GuestConfig){.link.delay_us = 800 * 1000});
    assert_int_equal(session_state(far->session), SESSION_JOINED);
    rig_free(rig);
}

TEST(a_neighbours_guesses_do_not_keep_the_right_password_out) {
    ServerOptions options = rig_options(1);
    options.password = "mammoth";
    Rig *rig = rig_new(options);
    rig->newcomers_ip = "10.0.0.1";
    Guest *guesser = rig_add(rig, (GuestConfig){.password = "wrong"});
    for (int visit = 0; visit < 12; visit++) {
        Guest *friend = rig_add(rig, (GuestConfig){.password = "mammoth", .link = poor_link});
        while (session_state(friend->session) == SESSION_JOINING) {
            if (session_has_ended(guesser->session)) {
                rig_leave(guesser);
                guesser = rig_add(rig, (GuestConfig){.password = "wrong"});
            }
            rig_step(rig);
        }
        assert_int_equal(session_state(friend->session), SESSION_JOINED);
        rig_leave(friend);
    }
    assert_true(rig->notices[NOTICE_REFUSED] >= 6);
    rig_free(rig);
}

TEST(a_guesser_who_waits_keeps_no_other_stranger_connected) {
    Rig *rig = rig_with_rooms(1);
    rig->newcomers_ip = "10.0.0.1";
    rig_leave(rig_join(rig, (GuestConfig){.code = "AAAAAA"}));
    Guest *guesser = rig_add(rig, (GuestConfig){.code = "AAAAAA"});
    rig_run(rig, 0.1);
    rig_kill(guesser);
    Link *stranger = memory_net_add_link(rig->net, clean_link);
    stranger->connect(stranger);
    rig_run(rig, 5.1);
    json_t *stats = server_command(rig->server, "stats");
    assert_int_equal(json_integer_value(json_object_get(stats, "connections")), 1);
    json_decref(stats);
    rig_free(rig);
}

TEST(each_name_is_visible_and_differs) {
    static const char *const names[][4] = {{"Sam", "sam", "Sam", "sam 2"},
                                           {"\u200b", "Sam", "Ugg", "Sam"},
                                           {"Sam", "S\u200bam", "Sam", "S\u200bam 2"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Rig *rig = rig_with_rooms(1);
        rig_join(rig, (GuestConfig){.name = names[i][0]});
        const RoomState *room = rig_room(rig_join(rig, (GuestConfig){.name = names[i][1]}));
        assert_string_equal(room->seats[0].name, names[i][2]);
        assert_string_equal(room->seats[1].name, names[i][3]);
        rig_free(rig);
    }
}

TEST(a_private_room_is_entered_only_by_its_code) {
    Rig *rig = rig_with_rooms(3);
    Guest *stranger = rig_join(rig, idler), *owner = rig_join(rig, idler);
    session_request(owner->session, REQUEST_PRIVATE, 0);
    RIG_AWAIT(rig, 5, rig_room(owner)->code[0]);
    assert_false(are_together(owner, stranger));
    int number = session_room_number(owner->session);

    ServerInfo info = {0};
    server_describe(rig->server, 0, &info);
    assert_true(info.room_count == 1 && info.players == 1);
    assert_true(are_together(rig_join(rig, idler), stranger));
    assert_false(are_together(rig_join(rig, idler), owner));
    assert_ends(rig, rig_join(rig, (GuestConfig){.room_plus_one = number + 1, .spectate = true}),
                SESSION_TURNED_AWAY, "no such room");
    assert_true(are_together(rig_join(rig, (GuestConfig){.code = rig_room(owner)->code}), owner));
    rig_free(rig);
}

TEST(guesses_at_codes_are_slowed) {
    Rig *rig = rig_with_rooms(2);
    int guesses = 0;
    for (int64_t end = rig->now + 20 * US_PER_SECOND; rig->now < end; guesses++) {
        Guest *guesser = rig_join(rig, (GuestConfig){.code = "AAAAAA"});
        assert_int_equal(session_state(guesser->session), SESSION_TURNED_AWAY);
        rig_leave(guesser);
    }
    assert_in_range(guesses, 2, 30);
    rig_free(rig);
}

TEST(anyone_may_ask_for_another_partner) {
    Rig *rig = rig_with_rooms(3);
    Guest *asker = rig_join(rig, masher), *left = rig_join(rig, masher),
          *other = rig_join(rig, masher);
    session_request(asker->session, REQUEST_NEW_PARTNER, 0);
    RIG_AWAIT(rig, 5, are_together(asker, other));
    rig_run(rig, 1);
    assert_int_equal(room_state_players(rig_room(left)), 1);
    rig_free(rig);
}

TEST(asking_twice_does_not_bring_the_same_partner_back) {
    Rig *rig = rig_with_rooms(3);
    Guest *asker = rig_join(rig, masher), *left = rig_join(rig, masher);
    for (int i = 0; i < 2; i++) {
        rig_ask(rig, asker, REQUEST_NEW_PARTNER, 0);
        rig_run(rig, 1);
        assert_false(are_together(asker, left));
    }
    rig_free(rig);
}

TEST(an_outsider_needs_the_secret_and_a_neighbour_does_not) {
    Rig *rig = rig_with_rooms(2);
    Ip outside;
    assert_true(ip_parse("8.8.4.4", &outside) && server_may_list(rig->server, outside));
    server_set_secret(rig->server, "sesame");
    assert_false(server_may_list(rig->server, outside));
    rig->newcomers_ip = "8.8.4.4";
    assert_ends(rig, rig_join(rig, idler), SESSION_WRONG_PASSWORD, "password");
    assert_int_equal(session_state(rig_join(rig, (GuestConfig){.password = "sesame"})->session),
                     SESSION_JOINED);
    rig->newcomers_ip = "192.168.1.7";
    assert_int_equal(session_state(rig_join(rig, idler)->session), SESSION_JOINED);
    rig_free(rig);
}

TEST(one_address_may_be_limited) {
    ServerOptions options = rig_options(1);
    options.per_address = 1;
    Rig *rig = rig_new(options);
    rig->newcomers_ip = "10.0.0.1";
    Guest *first = rig_join(rig, idler);
    assert_ends(rig, rig_join(rig, idler), SESSION_TURNED_AWAY, "this address");
    rig->newcomers_ip = "10.0.0.2";
    assert_true(are_together(rig_join(rig, idler), first));
    rig_free(rig);
}

TEST(only_the_host_may_remove_and_ban) {
    Rig *rig = rig_with_rooms(1);
    rig_stop_server(rig);
    rig->host_ticket = (Ticket){{7}};
    rig_start_server(rig);
    rig->newcomers_ip = "10.0.0.1"; /* the host's too, who must not ban himself */
    Guest *host = rig_join(rig, (GuestConfig){.name = "Host", .ticket = rig->host_ticket});
    Guest *guest = rig_join(rig, idler);
    rig_ask(rig, guest, REQUEST_KICK, session_member(host->session));
    rig_run(rig, 1);
    assert_true(are_together(host, guest));

    rig_ask(rig, host, REQUEST_KICK, session_member(guest->session));
    assert_ends(rig, guest, SESSION_KICKED, "removed");
    guest = rig_join(rig, (GuestConfig){.name = "Pest", .spectate = true});
    RIG_AWAIT(rig, 1, strcmp(rig_room(host)->spectator_names[0], "Pest") == 0);
    rig_ask(rig, host, REQUEST_BAN, session_member(guest->session));
    assert_ends(rig, guest, SESSION_BANNED, "banned");
    assert_ends(rig, rig_join(rig, idler), SESSION_BANNED, "banned");
    assert_int_equal(session_state(host->session), SESSION_JOINED);
    rig_free(rig);
}

TEST(an_operators_ban_outlasts_a_restart) {
    Scratch scratch = scratch_make();
    ServerOptions options = rig_options(1);
    options.state = scratch.folder;
    Rig *rig = rig_new(options);
    rig->newcomers_ip = "10.0.0.1";
    Guest *pest = rig_join(rig, idler);
    assert_text_contains(command(rig, "ban Nobody").text, "nobody here");
    assert_string_equal(command(rig, "ban idler").text, "");
    assert_ends(rig, pest, SESSION_BANNED, "banned");
    rig_stop_server(rig);
    rig_start_server(rig);
    assert_ends(rig, rig_join(rig, idler), SESSION_BANNED, "banned");
    assert_string_equal(command(rig, "unban 10.0.0.1").text, "");
    assert_int_equal(session_state(rig_join(rig, idler)->session), SESSION_JOINED);
    rig_free(rig);
    scratch_remove(&scratch);
}

TEST(a_draining_server_admits_nobody_and_ends_after_its_match) {
    Rig *rig = rig_with_rooms(2);
    rig_start_match(rig, masher, masher);
    assert_text_contains(command(rig, "drain now").text, "nothing more");
    assert_string_equal(command(rig, "drain").text, "");
    assert_string_equal(command(rig, "say Closing soon").text, "");
    ChatLine line;
    RIG_AWAIT(rig, 1, session_take_chat(rig->guests[0].session, &line));
    assert_string_equal(line.text, "Closing soon");
    assert_ends(rig, rig_join(rig, idler), SESSION_UNREACHABLE, "closed");
    assert_false(server_is_finished(rig->server));
    RIG_AWAIT(rig, 300, server_is_finished(rig->server));
    assert_true(rig_agrees(rig, &rig->guests[0]) && !rig_result(rig)->status.forfeit);
    assert_int_equal(rig->notices[NOTICE_MATCH_START], 1);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ready_player_is_not_left_with_an_idler),
        cmocka_unit_test(friends_who_arrive_minutes_apart_still_meet),
        cmocka_unit_test(the_longest_idle_make_way_on_a_full_server),
        cmocka_unit_test(a_match_that_is_left_paused_makes_way),
        cmocka_unit_test(glimpses_of_a_player_do_not_freeze_a_match_for_ever),
        cmocka_unit_test(a_player_who_cannot_hear_freezes_the_match_like_one_who_is_silent),
        cmocka_unit_test(a_round_trip_of_1600_ms_joins),
        cmocka_unit_test(a_neighbours_guesses_do_not_keep_the_right_password_out),
        cmocka_unit_test(a_guesser_who_waits_keeps_no_other_stranger_connected),
        cmocka_unit_test(each_name_is_visible_and_differs),
        cmocka_unit_test(a_private_room_is_entered_only_by_its_code),
        cmocka_unit_test(guesses_at_codes_are_slowed),
        cmocka_unit_test(anyone_may_ask_for_another_partner),
        cmocka_unit_test(asking_twice_does_not_bring_the_same_partner_back),
        cmocka_unit_test(an_outsider_needs_the_secret_and_a_neighbour_does_not),
        cmocka_unit_test(one_address_may_be_limited),
        cmocka_unit_test(only_the_host_may_remove_and_ban),
        cmocka_unit_test(an_operators_ban_outlasts_a_restart),
        cmocka_unit_test(a_draining_server_admits_nobody_and_ends_after_its_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
