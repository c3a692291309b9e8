/* What players ask of their room: choices, readiness, pauses and chat. */

#include "server/chat.h"
#include "tests/support/check.h"
#include "tests/support/rig.h"

static const GuestConfig anyone = {0};
static const GuestConfig faraway = {.name = "Oona", .link = {75000, 25000, 20, 5, false}};

static Rig *open_rig(void) {
    ServerOptions options = rig_options(1);
    options.level = NULL;
    return rig_new(options);
}

TEST(a_match_needs_both_to_be_ready_for_the_same_choices) {
    Rig *rig = open_rig();
    Guest *first = rig_join(rig, anyone);
    Guest *second = rig_join(rig, faraway);
    rig_ask(rig, first, REQUEST_READY, 1);
    rig_choose(rig, second, &rounds_option, 7);
    rig_ask(rig, second, REQUEST_LEVEL, -1);
    rig_choose(rig, second, &hearts_option, 100);
    rig_ask(rig, second, REQUEST_READY, 1);
    rig_run(rig, 1);
    assert_int_equal(rig->notices[NOTICE_MATCH_START], 0);
    assert_ptr_equal(rig_view(rig, first).level, rig_arena(BACKDROP_COUNT - 1));

    rig_ask(rig, first, REQUEST_READY, 1);
    assert_int_equal(rig->notices[NOTICE_MATCH_START], 1);
    assert_int_equal(rig_world(rig)->rounds_to_win, 7);
    assert_int_equal(rig_world(rig)->cavemen[0].hearts, HEARTS_DEFAULT);
    assert_int_equal(rig_world(rig)->cavemen[1].hearts, HEARTS_MAX);
    rig_free(rig);
}

TEST(options_that_were_given_cannot_be_changed) {
    ServerOptions options = rig_options(1);
    options.mode_fixed = options.fixed[option_index(&rounds_option)] = true;
    Rig *rig = rig_new(options);
    Guest *guest = rig_join(rig, anyone);
    Choices before = rig_room(guest)->next;
    rig_ask(rig, guest, REQUEST_MODE, 1);
    rig_ask(rig, guest, REQUEST_LEVEL, 1);
    rig_choose(rig, guest, &rounds_option, 5);
    assert_int_equal(rig_room(guest)->next.mode, before.mode);
    assert_int_equal(option_get(&rig_room(guest)->next.values, &rounds_option, NO_SEAT), 1);
    assert_string_equal(rig_room(guest)->next.level, before.level);
    rig_free(rig);
}

TEST(a_rematch_needs_both_and_moves_to_the_next_arena) {
    Rig *rig = open_rig();
    Guest *first = rig_join(rig, (GuestConfig){.hands = HANDS_BOT, .skill = SKILL_HARD});
    Guest *second = rig_join(rig, anyone);
    rig_ask(rig, second, REQUEST_READY, 1);
    RIG_AWAIT(rig, 120, first->result_count == 1);
    rig_run(rig, 20);
    assert_int_equal(rig_room(second)->stage, STAGE_RESULT);
    assert_int_equal(rig_room(second)->seats[0].matches_won, 1);
    assert_int_equal(rig_room(second)->seats[1].matches_won, 0);

    rig_ask(rig, second, REQUEST_READY, 1);
    assert_int_equal(rig_room(second)->stage, STAGE_MATCH);
    assert_ptr_equal(rig_view(rig, second).level, rig_levels()->items[1]);
    assert_int_equal(rig->match_seed, 2);
    rig_free(rig);
}

TEST(only_a_cooperative_mode_starts_alone) {
    Rig *rig = open_rig();
    Guest *guest = rig_join(rig, anyone);
    rig_ask(rig, guest, REQUEST_START_ALONE, 1);
    rig_ask(rig, guest, REQUEST_MODE, 100);
    rig_ask(rig, guest, REQUEST_MODE, mode_index(&survival_mode));
    rig_choose(rig, guest, &pace_option, 1);
    rig_ask(rig, guest, REQUEST_READY, 1);
    assert_int_equal(rig->notices[NOTICE_MATCH_START], 0);
    rig_ask(rig, guest, REQUEST_START_ALONE, 1);
    assert_true(rig_world(rig)->survival && rig_world(rig)->gentle);

    RIG_AWAIT(rig, 600, guest->result_count == 1);
    rig_ask(rig, guest, REQUEST_READY, 1);
    RIG_AWAIT(rig, 2, rig->notices[NOTICE_MATCH_START] == 2);
    rig_free(rig);
}

TEST(two_pauses_at_once_are_one_pause_that_its_owner_ends) {
    Rig *rig = open_rig();
    rig_start_match(rig, anyone, faraway);
    Guest *first = &rig->guests[0];
    Guest *second = &rig->guests[1];
    session_request(first->session, REQUEST_PAUSE, 0);
    rig_ask(rig, second, REQUEST_PAUSE, 0);
    int32_t tick = rig_world(rig)->tick;
    rig_ask(rig, second, REQUEST_RESUME, 0);
    assert_int_equal(rig_room(second)->paused_by, 0);
    assert_int_equal(rig_room(second)->seats[0].pauses_left, PAUSES_PER_MATCH - 1);
    assert_int_equal(rig_room(second)->seats[1].pauses_left, PAUSES_PER_MATCH);
    assert_int_equal(((const ArenaWorld *)rig_view(rig, second).current)->tick, tick);

    rig_ask(rig, first, REQUEST_RESUME, 0);
    rig_run(rig, 2.9);
    assert_int_equal(rig_world(rig)->tick, tick);
    RIG_AWAIT(rig, 0.2, rig_world(rig)->tick > tick);
    rig_free(rig);
}

TEST(anyone_resumes_after_fifteen_seconds_and_pauses_run_out) {
    Rig *rig = open_rig();
    rig_start_match(rig, anyone, anyone);
    Guest *first = &rig->guests[0];
    for (int i = 0; i < PAUSES_PER_MATCH; i++) {
        rig_ask(rig, first, REQUEST_PAUSE, 0);
        rig_run(rig, 14.8);
        rig_ask(rig, &rig->guests[1], REQUEST_RESUME, 0);
        assert_int_equal(rig_room(first)->paused_by, 0);
        rig_run(rig, 0.2);
        rig_ask(rig, &rig->guests[1], REQUEST_RESUME, 0);
        assert_int_equal(rig_room(first)->paused_by, NO_SEAT);
    }
    rig_ask(rig, first, REQUEST_PAUSE, 0);
    assert_int_equal(rig_room(first)->paused_by, NO_SEAT);
    rig_free(rig);
}

TEST(chat_arrives_once_in_order_and_clean) {
    Rig *rig = open_rig();
    Guest *first = rig_join(rig, faraway);
    Guest *second = rig_join(rig, faraway);
    session_chat(first->session, "one\a");
    session_chat(first->session, "");
    session_chat(first->session, "два");
    rig_run(rig, 3);
    ChatLine line;
    assert_true(session_take_chat(second->session, &line));
    assert_string_equal(line.text, "one");
    assert_string_equal(line.name, "Oona");
    assert_true(session_take_chat(second->session, &line));
    assert_string_equal(line.text, "два");
    assert_false(session_take_chat(second->session, &line));
    rig_free(rig);
}

TEST(a_flood_of_chat_is_cut_to_a_line_a_second) {
    Rig *rig = open_rig();
    Guest *first = rig_join(rig, anyone);
    Guest *second = rig_join(rig, anyone);
    int lines = 0;
    for (int64_t end = rig->now + 10 * US_PER_SECOND; rig->now < end; rig_step(rig)) {
        session_chat(first->session, "spam");
        ChatLine line;
        lines += session_take_chat(second->session, &line);
    }
    assert_in_range(lines, 10, 10 + CHAT_BURST);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_needs_both_to_be_ready_for_the_same_choices),
        cmocka_unit_test(options_that_were_given_cannot_be_changed),
        cmocka_unit_test(a_rematch_needs_both_and_moves_to_the_next_arena),
        cmocka_unit_test(only_a_cooperative_mode_starts_alone),
        cmocka_unit_test(two_pauses_at_once_are_one_pause_that_its_owner_ends),
        cmocka_unit_test(anyone_resumes_after_fifteen_seconds_and_pauses_run_out),
        cmocka_unit_test(chat_arrives_once_in_order_and_clean),
        cmocka_unit_test(a_flood_of_chat_is_cut_to_a_line_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
