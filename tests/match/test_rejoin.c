/* Losing a player in a match: the freeze, the held seat, the way back and the forfeit. */

#include "tests/support/check.h"
#include "tests/support/rig.h"

static const GuestConfig anyone = {0};
static const GuestConfig ticket_holder = {.name = "Grok", .ticket = {{1, 2, 3}}};

static void assert_frozen(Rig *rig, double seconds) {
    int32_t tick = rig_world(rig)->tick;
    rig_run(rig, seconds);
    assert_int_equal(rig_world(rig)->tick, tick);
}

TEST(silence_freezes_the_match_and_the_client_comes_back_by_itself) {
    Rig *rig = rig_new(rig_options(1));
    rig_start_match(rig, anyone, anyone);
    Guest *stayer = &rig->guests[0];
    Guest *loser = &rig->guests[1];
    rig_cut(loser, true);
    rig_run(rig, 0.9);
    assert_false(rig_view(rig, stayer).paused);
    rig_run(rig, 0.2);
    assert_true(rig_view(rig, stayer).paused);
    assert_int_equal(rig_room(stayer)->seats[1].presence, SEAT_MISSING);
    assert_frozen(rig, 50);
    assert_int_equal(session_state(loser->session), SESSION_RECONNECTING);
    assert_int_equal(session_state(rig_join(rig, anyone)->session), SESSION_FULL);

    rig_cut(loser, false);
    RIG_AWAIT(rig, 2, session_state(loser->session) == SESSION_JOINED);
    assert_int_equal(rig->rejoins, 1);
    assert_frozen(rig, 2.9);
    assert_true(rig_view(rig, loser).paused);
    RIG_AWAIT(rig, 0.2, !rig_view(rig, loser).paused);

    RIG_AWAIT(rig, 120, loser->result_count == 1 && stayer->result_count == 1);
    assert_true(rig_agrees(rig, loser) && rig_agrees(rig, stayer));
    assert_false(loser->result.status.forfeit);
    rig_free(rig);
}

TEST(a_killed_game_gets_its_seat_and_score_back_with_its_ticket) {
    Rig *rig = rig_new(rig_options(2));
    GuestConfig first = ticket_holder;
    first.hands = HANDS_BOT;
    first.skill = SKILL_HARD;
    rig_start_match(rig, first, (GuestConfig){.hands = HANDS_BOT, .skill = SKILL_HARD});
    RIG_AWAIT(rig, 60, rig_world(rig)->cavemen[0].score > 0);
    rig_kill(&rig->guests[0]);
    rig_run(rig, 5);
    int32_t score = rig_world(rig)->cavemen[0].score;

    Guest *stranger = rig_join(rig, (GuestConfig){.name = "Grok", .ticket = {{1, 2, 4}}});
    assert_int_equal(session_state(stranger->session), SESSION_FULL);
    Guest *back = rig_join(rig, ticket_holder);
    assert_int_equal(session_seat(back->session), 0);
    assert_int_equal(((const ArenaWorld *)rig_view(rig, back).current)->cavemen[0].score, score);
    RIG_AWAIT(rig, 120, back->result_count == 1);
    assert_true(rig_agrees(rig, back));
    rig_free(rig);
}

TEST(a_ticket_takes_the_seat_from_its_old_connection_for_good) {
    Rig *rig = rig_new(rig_options(1));
    rig_start_match(rig, ticket_holder, anyone);
    Guest *copy = rig_join(rig, ticket_holder);
    rig_run(rig, 5);
    assert_int_equal(session_state(rig->guests[0].session), SESSION_LOST);
    assert_int_equal(session_state(copy->session), SESSION_JOINED);
    assert_int_equal(rig->rejoins, 1);
    rig_free(rig);
}

TEST(a_hold_that_runs_out_is_a_forfeit) {
    Rig *rig = rig_new(rig_options(1));
    rig_start_match(rig, anyone, anyone);
    rig_cut(&rig->guests[0], true);
    rig_run(rig, 60.5);
    assert_int_equal(rig->notices[NOTICE_MATCH_END], 0);
    assert_int_equal(session_state(rig->guests[0].session), SESSION_LOST);
    RIG_AWAIT(rig, 1, rig->guests[1].result_count == 1);
    assert_int_equal(rig->timeouts, 1);
    assert_true(rig_result(rig)->status.forfeit);
    assert_int_equal(rig_result(rig)->status.winner, 1);
    rig_free(rig);
}

TEST(quitting_forfeits_even_in_a_pause_and_the_other_returns_to_the_lobby) {
    Rig *rig = rig_new(rig_options(1));
    rig_start_match(rig, (GuestConfig){.link = poor_link}, anyone);
    Guest *stayer = &rig->guests[0];
    rig_ask(rig, stayer, REQUEST_PAUSE, 0);
    rig_leave(&rig->guests[1]);
    RIG_AWAIT(rig, 0.5, stayer->result_count == 1);
    assert_true(rig_agrees(rig, stayer) && stayer->result.status.forfeit);
    assert_int_equal(stayer->result.status.winner, 0);
    assert_string_equal(stayer->result.names[1], "Oona");
    RIG_AWAIT(rig, 5, rig_room(stayer)->stage == STAGE_LOBBY);
    rig_free(rig);
}

TEST(a_newcomer_does_not_take_the_last_result_for_their_own) {
    Rig *rig = rig_new(rig_options(1));
    rig_start_match(rig, anyone, anyone);
    rig_leave(&rig->guests[1]);
    RIG_AWAIT(rig, 1, rig->guests[0].result_count == 1);
    Guest *newcomer = rig_join(rig, (GuestConfig){.ready = true});
    RIG_AWAIT(rig, 5, rig->notices[NOTICE_MATCH_START] == 2);
    assert_int_equal(newcomer->result_count, 0);
    rig_free(rig);
}

TEST(in_survival_the_partner_plays_on) {
    ServerOptions options = rig_options(1);
    options.mode = &survival_mode;
    Rig *rig = rig_new(options);
    rig_start_match(rig, anyone, anyone);
    rig_leave(&rig->guests[0]);
    rig_run(rig, 1);
    assert_int_equal(rig_world(rig)->phase, PHASE_PLAYING);
    assert_false(rig_world(rig)->cavemen[0].present);
    RIG_AWAIT(rig, 300, rig->guests[1].result_count == 1);
    assert_true(rig_agrees(rig, &rig->guests[1]));
    assert_false(rig_result(rig)->status.forfeit);
    rig_free(rig);
}

/* As a locked phone does: it neither hears nor runs, and then finds that much time gone. */
static void sleep_for(Rig *rig, Guest *guest, double seconds) {
    guest->frozen = true;
    rig_cut(guest, true);
    rig_run(rig, seconds);
    guest->frozen = false;
    rig_cut(guest, false);
    RIG_AWAIT(rig, 2, session_state(guest->session) == SESSION_RECONNECTING);
    RIG_AWAIT(rig, 2, session_state(guest->session) == SESSION_JOINED);
}

TEST(a_seat_in_the_lobby_is_held_two_minutes_and_its_owner_may_join_anew) {
    Rig *rig = rig_new(rig_options(1));
    Guest *guest = rig_join(rig, anyone);
    rig_run(rig, 30);
    sleep_for(rig, guest, 120);
    assert_int_equal(rig->rejoins, 1);
    assert_int_equal(rig->timeouts, 0);

    sleep_for(rig, guest, 121.1);
    assert_int_equal(rig->timeouts, 1);
    assert_int_equal(rig->rejoins, 1);
    rig_choose(rig, guest, &hearts_option, 1);
    assert_int_equal(option_get(&rig_room(guest)->next.values, &hearts_option, 0), 1);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(silence_freezes_the_match_and_the_client_comes_back_by_itself),
        cmocka_unit_test(a_killed_game_gets_its_seat_and_score_back_with_its_ticket),
        cmocka_unit_test(a_ticket_takes_the_seat_from_its_old_connection_for_good),
        cmocka_unit_test(a_hold_that_runs_out_is_a_forfeit),
        cmocka_unit_test(quitting_forfeits_even_in_a_pause_and_the_other_returns_to_the_lobby),
        cmocka_unit_test(a_newcomer_does_not_take_the_last_result_for_their_own),
        cmocka_unit_test(in_survival_the_partner_plays_on),
        cmocka_unit_test(a_seat_in_the_lobby_is_held_two_minutes_and_its_owner_may_join_anew),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
