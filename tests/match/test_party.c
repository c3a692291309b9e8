/* More than two on a server: the queue, its own bots and the Cup. */
#include "tests/support/check.h"

#include <string.h>

#include "server/party.h"
#include "tests/support/rig.h"

static const GuestConfig onlooker = {.name = "Onlooker", .spectate = true};

static GuestConfig bot(const char *name, Skill skill, LinkConditions link) {
    return (GuestConfig){.name = name, .hands = HANDS_BOT, .skill = skill, .link = link};
}

static Rig *open_server(int cup, int bots) {
    ServerOptions options = rig_options(5);
    option_set(&options.values, &hearts_option, NO_SEAT, 1);
    options.cup = cup;
    options.bots = bots;
    options.skill = SKILL_EASY;
    options.rooms = party_rooms_needed(&options);
    return rig_new(options);
}

static int seat_of(const Guest *guest) {
    return session_is_moving(guest->session) ? NO_SEAT : session_seat(guest->session);
}

static const CupState *cup_of(const Guest *guest) {
    return session_cup(guest->session);
}

static bool is_called(const Guest *guest) {
    return seat_of(guest) != NO_SEAT && rig_room(guest)->walkover_at > 0;
}

static bool is_out(const Guest *witness, int entrant) {
    return bracket_is_out(&cup_of(witness)->bracket, entrant);
}

TEST(the_queue_takes_free_seats_in_order_before_any_newcomer) {
    Rig *rig = open_server(0, 0);
    Guest *leaver = rig_join(rig, (GuestConfig){0});
    Guest *stayer = rig_join(rig, (GuestConfig){0});
    Guest *second = rig_join(rig, onlooker);
    Guest *first = rig_join(rig, (GuestConfig){.name = "Ann", .spectate = true, .link = poor_link});
    Guest *idler = rig_join(rig, onlooker);
    rig_ask(rig, idler, REQUEST_QUEUE, 1);
    rig_ask(rig, first, REQUEST_QUEUE, 1);
    rig_ask(rig, second, REQUEST_QUEUE, 1);
    rig_ask(rig, first, REQUEST_QUEUE, 1);
    rig_ask(rig, idler, REQUEST_QUEUE, 0);
    rig_run(rig, 0.1);
    assert_int_equal(session_place_in_queue(second->session), 2);
    assert_string_equal(rig_room(stayer)->next_up, "Ann");

    rig_leave(leaver);
    assert_int_equal(session_state(rig_join(rig, (GuestConfig){0})->session), SESSION_FULL);
    RIG_AWAIT(rig, 3, seat_of(first) == 0);
    assert_string_equal(rig_room(stayer)->seats[0].name, "Ann");
    assert_int_equal(session_place_in_queue(second->session), 1);
    assert_int_equal(rig->rejoins, 0);
    rig_free(rig);
}

TEST(the_winner_stays_on_and_everyone_gets_turns) {
    Rig *rig = open_server(0, 0);
    Guest *guests[] = {
        rig_join(rig, bot("Best", SKILL_HIGHEST, clean_link)),
        rig_join(rig, bot("Bo", SKILL_IDLE, poor_link)),
        rig_join(rig,
                 (GuestConfig){.name = "Cy", .spectate = true, .ready = true, .link = poor_link})};
    rig_ask(rig, guests[2], REQUEST_QUEUE, 1);
    for (int match = 0; match < 4; match++) {
        RIG_AWAIT(rig, 200, rig->notices[NOTICE_MATCH_END] > match);
        assert_string_equal(rig_result(rig)->names[0], "Best");
        assert_string_equal(rig_result(rig)->names[1], match % 2 ? "Cy" : "Bo");
    }
    rig_run(rig, 0.5);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(guests[i]->result_count, 4);
        assert_int_equal(session_stats(guests[i]->session).desyncs, 0);
    }
    rig_free(rig);
}

TEST(a_loser_keeps_the_seat_unless_he_gives_it_up) {
    Rig *rig = open_server(0, 1);
    Guest *person = rig_join(rig, (GuestConfig){0});
    Guest *waiter = rig_join(rig, onlooker);
    assert_string_equal(rig_room(person)->seats[0].name, "Bot 1");
    rig_ask(rig, person, REQUEST_READY, 1);
    rig_ask(rig, waiter, REQUEST_QUEUE, 1);
    RIG_AWAIT(rig, 200, person->result_count == 1);
    assert_true(room_state_owes_seat(rig_room(person), 1));
    rig_run(rig, 30);
    assert_int_equal(seat_of(person), 1);
    session_request(person->session, REQUEST_GIVE_SEAT, 1);
    RIG_AWAIT(rig, 3, seat_of(waiter) == 1 && session_place_in_queue(person->session) == 1);
    rig_free(rig);
}

TEST(a_cup_of_seven_runs_its_rounds_at_once_and_ends_on_every_screen) {
    Rig *rig = open_server(7, 2);
    Guest *screen = rig_join(rig, onlooker);
    for (int i = 0; i < 4; i++) {
        rig_join(rig, bot("Sam", SKILL_EASY, i % 2 ? poor_link : awful_link));
    }
    rig_run(rig, 5);
    assert_int_equal(rig->notices[NOTICE_MATCH_START], 0);
    assert_int_equal(cup_of(screen)->bracket.count, 6);
    assert_string_equal(cup_of(screen)->bracket.names[5], "Sam 4");

    rig_join(rig, bot("Sam", SKILL_EASY, clean_link));
    RIG_AWAIT(rig, 20, rig->notices[NOTICE_MATCH_START] == 3);
    assert_int_equal(rig->notices[NOTICE_MATCH_END], 0);
    Guest *late = rig_join(rig, (GuestConfig){0});
    assert_int_equal(session_seat(late->session), NO_SEAT);
    RIG_AWAIT(rig, 900, rig->notices[NOTICE_CUP_END] == 1);
    assert_int_equal(rig->standing_count, 7);
    assert_true(rig->notices[NOTICE_MATCH_END] >= 6);
    assert_false(server_is_finished(rig->server));
    RIG_AWAIT(rig, 11, server_is_finished(rig->server));
    for (const Guest *guest = rig->guests; guest <= late; guest++) {
        const Bracket *bracket = &cup_of(guest)->bracket;
        assert_int_equal(cup_of(guest)->stage, CUP_OVER);
        assert_string_equal(bracket->names[bracket->slots[BRACKET_FINAL]], rig->champion);
        assert_true(rig_agrees(rig, guest)); /* they all saw the final */
        assert_memory_equal(guest->result.names, rig_result(rig)->names,
                            sizeof guest->result.names);
        assert_int_equal(session_stats(guest->session).desyncs, 0);
    }
    rig_free(rig);
}

TEST(whoever_is_not_ready_within_a_minute_gives_a_walkover) {
    Rig *rig = open_server(4, 3);
    Guest *dreamer = rig_join(rig, (GuestConfig){.name = "Dreamer"});
    RIG_AWAIT(rig, 3, is_called(dreamer));
    int entrant = session_entrant(dreamer->session);
    rig_run(rig, 58);
    assert_false(is_out(dreamer, entrant));
    RIG_AWAIT(rig, 2.5, is_out(dreamer, entrant));
    RIG_AWAIT(rig, 600, rig->notices[NOTICE_CUP_END] == 1);
    rig_free(rig);
}

TEST(an_entrant_who_was_killed_gets_his_match_with_his_ticket) {
    Rig *rig = open_server(4, 3);
    GuestConfig config = {.name = "Ann", .ticket = {{7}}};
    Guest *guest = rig_join(rig, config);
    RIG_AWAIT(rig, 3, is_called(guest));
    rig_kill(guest);
    rig_run(rig, 40);
    guest = rig_join(rig, config);
    RIG_AWAIT(rig, 3, is_called(guest));
    rig_ask(rig, guest, REQUEST_READY, 1);
    RIG_AWAIT(rig, 3, rig_room(guest)->stage == STAGE_MATCH);
    rig_free(rig);
}

TEST(a_cup_ends_whoever_leaves_or_drops_out_and_whenever) {
    for (uint32_t seed = 0; seed < 12; seed++) {
        int count = BRACKET_MIN + (int)seed % 4;
        Rig *rig = open_server(count, 0);
        rig->random = seed;
        Guest *screen = rig_join(rig, onlooker);
        rig_leave(rig_join(rig, bot("Gone", SKILL_IDLE, clean_link)));
        rig_run(rig, 1);
        for (int i = 0; i < count; i++) {
            rig_join(rig, bot("Sam", SKILL_IDLE, clean_link));
        }
        RIG_AWAIT(rig, 1, cup_of(screen)->stage == CUP_PLAYING);
        for (int i = 0; i < (seed % 3 ? 2 : count); i++) {
            rig_run(rig, rig_random(&rig->random, 1500) / 100.0);
            (rig_random(&rig->random, 2) ? rig_kill : rig_leave)(&rig->guests[1 + i]);
        }
        RIG_AWAIT(rig, 900, cup_of(screen)->stage == CUP_OVER);
        assert_int_equal(rig->standing_count, count);
        assert_memory_equal(rig->champion, "Sam", 3);
        rig_free(rig);
    }
}

TEST(a_drawn_match_is_played_again_but_not_for_ever) {
    Rig *rig = open_server(3, 0);
    for (int i = 0; i < 3; i++) {
        rig_join(rig, bot("Sam", SKILL_IDLE, clean_link));
    }
    while (rig->notices[NOTICE_CUP_END] == 0) {
        assert_true(rig->now < 900 * (int64_t)US_PER_SECOND);
        for (int number = 0; number < rig->options.rooms; number++) {
            ArenaWorld *world = (ArenaWorld *)server_world(rig->server, number);
            if (world && world->phase == PHASE_PLAYING) { /* both reach the total together */
                world->phase = PHASE_MATCH_OVER;
            }
        }
        rig_run(rig, 0.25);
    }
    assert_int_equal(rig_result(rig)->status.winner, NO_SEAT);
    assert_int_equal(rig->notices[NOTICE_MATCH_END], 2 * (1 + CUP_REMATCHES));
    rig_free(rig);
}

TEST(a_cup_can_start_early_with_three_or_more) {
    Rig *rig = open_server(8, 1);
    Guest *guest = rig_join(rig, (GuestConfig){0});
    rig_ask(rig, guest, REQUEST_START_CUP, 1);
    rig_join(rig, (GuestConfig){0});
    rig_run(rig, 1);
    assert_int_equal(cup_of(guest)->stage, CUP_GATHERING);
    session_request(guest->session, REQUEST_START_CUP, 1);
    RIG_AWAIT(rig, 2, cup_of(guest)->stage == CUP_PLAYING);
    assert_int_equal(cup_of(guest)->bracket.count, 3);
    rig_free(rig);
}

TEST(a_full_cup_of_bots_plays_itself) {
    Rig *rig = open_server(BRACKET_MAX, BRACKET_MAX);
    Guest *screen = rig_join(rig, onlooker);
    RIG_AWAIT(rig, 900, cup_of(screen)->stage == CUP_OVER);
    assert_int_equal(rig->standing_count, BRACKET_MAX);
    assert_true(rig->notices[NOTICE_MATCH_END] >= BRACKET_MAX - 1);
    assert_int_equal(rig->timeouts, 0);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_queue_takes_free_seats_in_order_before_any_newcomer),
        cmocka_unit_test(the_winner_stays_on_and_everyone_gets_turns),
        cmocka_unit_test(a_loser_keeps_the_seat_unless_he_gives_it_up),
        cmocka_unit_test(a_cup_of_seven_runs_its_rounds_at_once_and_ends_on_every_screen),
        cmocka_unit_test(whoever_is_not_ready_within_a_minute_gives_a_walkover),
        cmocka_unit_test(an_entrant_who_was_killed_gets_his_match_with_his_ticket),
        cmocka_unit_test(a_cup_ends_whoever_leaves_or_drops_out_and_whenever),
        cmocka_unit_test(a_drawn_match_is_played_again_but_not_for_ever),
        cmocka_unit_test(a_cup_can_start_early_with_three_or_more),
        cmocka_unit_test(a_full_cup_of_bots_plays_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
