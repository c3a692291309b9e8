/* What a session shows and plays, besides the player's own position. */

#include <math.h>

#include "shared/replay/reader.h"
#include "tests/support/allocations.h"
#include "tests/support/check.h"
#include "tests/support/rig.h"
#include "tests/support/scratch.h"

static const GuestConfig anyone = {0};

static GuestConfig masher(LinkConditions link) {
    return (GuestConfig){.link = link, .hands = HANDS_MASHING};
}

static float drawn_x(const View *view, int seat) {
    float before = (float)((const ArenaWorld *)view->previous)->cavemen[seat].x;
    float after = (float)((const ArenaWorld *)view->current)->cavemen[seat].x;
    return (before + (after - before) * view->blend) / SUBPIXELS + view->nudge_x[seat];
}

TEST(a_wrong_guess_about_the_rival_fades_and_does_not_jump) {
    Rig *rig = rig_new(rig_options(1));
    rig_start_match(rig, (GuestConfig){.link = poor_link}, anyone);
    rig->guests[1].held = INPUT_LEFT;
    float largest_nudge = 0;
    View view = rig_view(rig, &rig->guests[0]);
    for (int64_t end = rig->now + US_PER_SECOND / 2; rig->now < end;) {
        float x = drawn_x(&view, 1);
        int64_t then = rig->now;
        rig_step(rig);
        view = rig_view(rig, &rig->guests[0]);
        float ticks = (float)(rig->now - then) / TICK_US;
        assert_true(fabsf(drawn_x(&view, 1) - x) <= 2 + 8 * ticks);
        largest_nudge = fmaxf(largest_nudge, view.nudge_x[1]);
    }
    assert_true(largest_nudge > 8);
    assert_true(fabsf(view.nudge_x[1]) < 0.5F);
    rig_free(rig);
}

/* Adds the events that the guest would play, by kind and seat. */
static void count_events(const Rig *rig, const Guest *guest, int counts[][SEAT_COUNT + 1]) {
    EventList events;
    session_take_events(guest->session, &events);
    for (int i = 0; !rig_view(rig, guest).slow_motion && i < events.count; i++) {
        counts[events.items[i].kind][events.items[i].seat + 1]++;
    }
}

TEST(events_are_played_once_however_often_ticks_are_run_again) {
    Rig *rig = rig_new(rig_options(3));
    rig_join(rig, (GuestConfig){.spectate = true});
    rig_start_match(rig, masher(poor_link), masher(poor_link));
    int truth[EVENT_KINDS_MAX][SEAT_COUNT + 1] = {0};
    int played[EVENT_KINDS_MAX][SEAT_COUNT + 1] = {0};
    while (rig_room(&rig->guests[1])->stage != STAGE_RESULT) {
        rig_step(rig);
        count_events(rig, &rig->guests[0], truth);
        count_events(rig, &rig->guests[1], played);
    }
    assert_int_equal(played[EVENT_GO][0], 1);
    assert_true(truth[EVENT_WARNING][0] > 10);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        assert_int_equal(played[EVENT_HIT][seat + 1],
                         rig_world(rig)->cavemen[seat].statistics.hits_taken);
        assert_int_equal(played[EVENT_OUT][seat + 1], truth[EVENT_OUT][seat + 1]);
    }
    assert_in_range(played[EVENT_WARNING][0], truth[EVENT_WARNING][0], truth[EVENT_WARNING][0] + 1);
    rig_free(rig);
}

/* The guest stands idle far away, so its prediction sees each hit long before the server says so.
 */
TEST(no_verdict_and_no_hit_on_the_rival_is_played_before_it_is_confirmed) {
    Rig *rig = rig_new(rig_options(4));
    rig_start_match(rig, (GuestConfig){.link = awful_link}, (GuestConfig){.link = clean_link});
    Guest *guest = &rig->guests[0];
    int played[EVENT_KINDS_MAX][SEAT_COUNT + 1] = {0};
    bool own_hit_came_early = false;
    while (rig_room(guest)->stage != STAGE_RESULT) {
        rig_step(rig);
        count_events(rig, guest, played);
        const ArenaWorld *confirmed = rig_view(rig, guest).confirmed;
        own_hit_came_early |= played[EVENT_HIT][1] > confirmed->cavemen[0].statistics.hits_taken;
        assert_true(played[EVENT_HIT][2] <= confirmed->cavemen[1].statistics.hits_taken);
        for (int seat = NO_SEAT; confirmed->phase == PHASE_PLAYING && seat < SEAT_COUNT; seat++) {
            assert_int_equal(played[EVENT_ROUND_OVER][seat + 1], 0);
            assert_int_equal(played[EVENT_OUT][seat + 1], 0);
        }
    }
    assert_true(own_hit_came_early && played[EVENT_HIT][2] > 0);
    assert_true(played[EVENT_OUT][1] + played[EVENT_OUT][2] > 0);
    rig_free(rig);
}

TEST(a_round_is_won_only_when_the_server_says_so_and_its_last_hit_is_shown_again) {
    Rig *rig = rig_new(rig_options(4));
    rig_start_match(rig, (GuestConfig){.link = awful_link}, masher(clean_link));
    Guest *guest = &rig->guests[0];
    RIG_AWAIT(rig, 120, rig_world(rig)->phase == PHASE_ROUND_OVER);
    int32_t hit_tick = rig_world(rig)->tick;
    assert_int_equal(((const ArenaWorld *)rig_view(rig, guest).confirmed)->phase, PHASE_PLAYING);

    RIG_AWAIT(rig, 2, rig_view(rig, guest).slow_motion);
    int32_t first = ((const ArenaWorld *)rig_view(rig, guest).current)->tick;
    int32_t last = first;
    int64_t began = rig->now;
    int counts[EVENT_KINDS_MAX] = {0};
    for (; rig_view(rig, guest).slow_motion; rig_step(rig)) {
        last = ((const ArenaWorld *)rig_view(rig, guest).current)->tick;
        EventList events;
        session_take_events(guest->session, &events);
        for (int i = 0; i < events.count; i++) {
            counts[events.items[i].kind]++;
        }
    }
    assert_true(first < hit_tick - 20 && last > hit_tick);
    assert_true(rig->now - began > 2 * (int64_t)(last - first) * TICK_US);
    assert_int_equal(counts[EVENT_HIT], 1);
    assert_int_equal(rig_world(rig)->phase, PHASE_ROUND_OVER);
    rig_free(rig);
}

TEST(without_prediction_time_runs_evenly_through_confirmed_worlds) {
    Rig *rig = rig_new(rig_options(5));
    GuestConfig config = masher(poor_link);
    config.no_predict = true;
    rig_start_match(rig, config, anyone);
    Guest *guest = &rig->guests[0];
    rig_run(rig, 1);
    int steps = 0;
    int uneven = 0;
    View view = rig_view(rig, guest);
    double shown = ((const ArenaWorld *)view.current)->tick + (double)view.blend;
    for (; rig_world(rig)->phase == PHASE_PLAYING; steps++) {
        int64_t then = rig->now;
        rig_step(rig);
        view = rig_view(rig, guest);
        int32_t tick = ((const ArenaWorld *)view.current)->tick;
        assert_true(tick < rig_world(rig)->tick && tick > rig_world(rig)->tick - 15);
        uneven +=
            fabs(tick + (double)view.blend - shown - (double)(rig->now - then) / TICK_US) > 0.1;
        shown = tick + (double)view.blend;
    }
    assert_true(steps > 1000 && uneven * 100 < steps);
    rig_free(rig);
}

static Replay *open_only_replay(const char *folder) {
    FileList files = files_list(folder, ".cavereplay");
    assert_int_equal(files.count, 1);
    char path[PATH_SIZE];
    Error error;
    assert_true(files_join(path, folder, files.names[0], &error));
    files_list_free(&files);
    Replay *replay = replay_open(path, &error);
    assert_non_null(replay);
    return replay;
}

TEST(a_client_on_an_awful_link_records_every_tick_as_the_server_does) {
    Scratch server_folder = scratch_make();
    Scratch client_folder = scratch_make();
    ServerOptions options = rig_options(6);
    options.record_folder = server_folder.folder;
    options.matches = 1;
    Rig *rig = rig_new(options);
    GuestConfig config = masher(awful_link);
    config.record_folder = client_folder.folder;
    rig_start_match(rig, config, masher(poor_link));
    RIG_AWAIT(rig, 120, server_is_finished(rig->server));

    Replay *truth = open_only_replay(server_folder.folder);
    Replay *copy = open_only_replay(client_folder.folder);
    int ticks = 0;
    for (; replay_next(truth); ticks++) {
        assert_true(replay_next(copy));
        assert_memory_equal(replay_world(truth), replay_world(copy), sizeof(ArenaWorld));
    }
    assert_int_equal(ticks, rig_result(rig)->status.tick);
    replay_close(truth);
    replay_close(copy);
    rig_free(rig);
    scratch_remove(&server_folder);
    scratch_remove(&client_folder);
}

TEST(a_replay_that_cannot_be_written_is_reported_and_the_match_goes_on) {
    Scratch scratch = scratch_make();
    ServerOptions options = rig_options(7);
    options.record_folder = scratch_write(&scratch, "a file", "", 0);
    Rig *rig = rig_new(options);
    rig_start_match(rig, (GuestConfig){.record_folder = options.record_folder}, anyone);
    RIG_AWAIT(rig, 120, rig->guests[0].result_count == 1);
    assert_int_equal(rig->notices[NOTICE_WARNING], 1);
    Error warning;
    assert_true(session_take_warning(rig->guests[0].session, &warning));
    assert_text_contains(warning.text, "a file");
    assert_false(session_take_warning(rig->guests[0].session, &warning));
    rig_free(rig);
    scratch_remove(&scratch);
}

TEST(a_match_allocates_nothing_on_either_end) {
    Rig *rig = rig_new(rig_options(8));
    rig_start_match(rig, masher(awful_link),
                    (GuestConfig){.hands = HANDS_BOT, .skill = SKILL_HARD});
    long before = allocations_so_far();
    RIG_AWAIT(rig, 120, rig->guests[0].result_count == 1);
    assert_int_equal(allocations_so_far(), before);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_guess_about_the_rival_fades_and_does_not_jump),
        cmocka_unit_test(events_are_played_once_however_often_ticks_are_run_again),
        cmocka_unit_test(no_verdict_and_no_hit_on_the_rival_is_played_before_it_is_confirmed),
        cmocka_unit_test(
            a_round_is_won_only_when_the_server_says_so_and_its_last_hit_is_shown_again),
        cmocka_unit_test(without_prediction_time_runs_evenly_through_confirmed_worlds),
        cmocka_unit_test(a_client_on_an_awful_link_records_every_tick_as_the_server_does),
        cmocka_unit_test(a_replay_that_cannot_be_written_is_reported_and_the_match_goes_on),
        cmocka_unit_test(a_match_allocates_nothing_on_either_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
