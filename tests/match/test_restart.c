/* Matches that outlive their server. */

#include <stdio.h>

#include "tests/support/check.h"
#include "tests/support/rig.h"
#include "tests/support/scratch.h"

static const GuestConfig masher = {.hands = HANDS_MASHING, .link.delay_us = 20000};

typedef struct {
    Scratch scratch;
    char state[PATH_SIZE], replays[PATH_SIZE];
} Disk;

static ServerOptions options_on(Disk *disk) {
    disk->scratch = scratch_make();
    snprintf(disk->state, PATH_SIZE, "%s", scratch_path(&disk->scratch, "state"));
    snprintf(disk->replays, PATH_SIZE, "%s", scratch_path(&disk->scratch, "replays"));
    ServerOptions options = rig_options(5);
    options.state = disk->state;
    options.record_folder = disk->replays;
    return options;
}

static int32_t match_tick(const Rig *rig) {
    return rig->options.mode->status(server_world(rig->server, 0)).tick;
}

static int count_files(const char *folder, const char *suffix) {
    FileList found = files_list(folder, suffix);
    int count = found.count;
    files_list_free(&found);
    return count;
}

TEST(every_mode_goes_on_after_crashes_and_loses_under_a_second) {
    for (int mode = 0; mode < mode_count(); mode++) {
        Disk disk;
        ServerOptions options = options_on(&disk);
        options.mode = mode_at(mode);
        options.level = NULL;
        Rig *rig = rig_new(options);
        rig_start_match(rig, masher, masher);
        for (int crash = 1; crash <= 3; crash++) {
            rig_run(rig, 1.3);
            int32_t before = match_tick(rig);
            rig_crash_server(rig);
            rig_run(rig, crash);
            rig_start_server(rig);
            assert_in_range(before - match_tick(rig), 0, TICKS_PER_SECOND);
            RIG_AWAIT(rig, 10, match_tick(rig) > before);
            assert_int_equal(rig->notices[NOTICE_RESUME], crash);
        }
        RIG_AWAIT(rig, 900, rig->guests[0].result_count && rig->guests[1].result_count);
        assert_false(rig_result(rig)->status.forfeit);
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            assert_true(rig_agrees(rig, &rig->guests[seat]));
            assert_int_equal(session_seat(rig->guests[seat].session), seat);
            assert_int_equal(session_stats(rig->guests[seat].session).desyncs, 0);
        }
        assert_int_equal(rig->notices[NOTICE_WARNING], 0);
        rig_free(rig);
        scratch_remove(&disk.scratch);
    }
}

TEST(a_stopped_server_loses_nothing) {
    Disk disk;
    Rig *rig = rig_new(options_on(&disk));
    rig_start_match(rig, masher, masher);
    rig_run(rig, 1.2);
    int32_t before = match_tick(rig);
    rig_stop_server(rig);
    rig_run(rig, 5);
    rig_start_server(rig);
    assert_int_equal(match_tick(rig), before);
    RIG_AWAIT(rig, 10, match_tick(rig) > before);
    assert_int_equal(count_files(disk.replays, ".cavereplay"), 1);
    rig_free(rig);
    scratch_remove(&disk.scratch);
}

TEST(without_a_state_folder_the_players_are_told_what_happened) {
    Rig *rig = rig_new(rig_options(5));
    rig_start_match(rig, masher, masher);
    rig_crash_server(rig);
    rig_start_server(rig);
    RIG_AWAIT(rig, 10, session_has_ended(rig->guests[0].session));
    assert_text_contains(session_ending(rig->guests[0].session)->text, "has been restarted");
    rig_free(rig);
}

/* Byte 8 is in the build's fingerprint, and byte 40 in the room. */
TEST(a_file_that_cannot_be_resumed_is_kept_and_the_other_room_goes_on) {
    static const struct {
        size_t changed, kept;
        const char *ending, *words;
    } faults[] = {{40, 0, ".bad", "damaged"},
                  {99, 60, ".bad", "damaged"},
                  {99, 5, ".bad", "damaged"},
                  {8, 0, ".kept", "other rules"}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Disk disk;
        ServerOptions options = options_on(&disk);
        options.rooms = 2;
        Rig *rig = rig_new(options);
        rig_start_match(rig, masher, masher);
        rig_start_match(rig, masher, masher);
        rig_run(rig, 1);
        rig_crash_server(rig);
        size_t size = 0;
        Error error;
        char *bytes =
            files_read(scratch_path(&disk.scratch, "state/room-1.state"), 1 << 20, &size, &error);
        assert_true(bytes && size > 100);
        bytes[faults[i].changed] ^= 1;
        scratch_write(&disk.scratch, "state/room-1.state", bytes,
                      faults[i].kept ? faults[i].kept : size);
        free(bytes);

        rig_start_server(rig);
        assert_text_contains(rig->warning.text, faults[i].words);
        assert_int_equal(count_files(disk.state, faults[i].ending), 1);
        int32_t before = match_tick(rig);
        RIG_AWAIT(rig, 10, match_tick(rig) > before && session_has_ended(rig->guests[2].session));
        assert_int_equal(rig->notices[NOTICE_RESUME], 1);
        rig_free(rig);
        scratch_remove(&disk.scratch);
    }
}

TEST(a_cup_reaches_its_podium_however_often_the_server_dies) {
    for (uint32_t seed = 1; seed <= 3; seed++) {
        Disk disk;
        ServerOptions options = options_on(&disk);
        options.cup = 7;
        options.bots = 2;
        options.skill = SKILL_EASY;
        options.rooms = 4;
        options.seed = seed;
        Rig *rig = rig_new(options);
        for (int i = 0; i < 5; i++) {
            rig_join(rig, (GuestConfig){.hands = HANDS_MASHING, .ready = true, .link = clean_link});
        }
        int crashes = 0;
        for (; !rig->champion[0]; crashes++) {
            assert_true(crashes < 100);
            for (int64_t end = rig->now + (8000 + rig_random(&rig->random, 9000)) * 1000;
                 rig->now < end && !rig->champion[0];) {
                rig_step(rig);
            }
            if (!rig->champion[0]) {
                rig_crash_server(rig);
                rig_start_server(rig);
            }
        }
        assert_true(crashes > 3);
        assert_int_equal(rig->standing_count, 7);
        assert_int_equal(rig->timeouts + rig->notices[NOTICE_WARNING], 0);
        for (int i = 0; i < 5; i++) {
            const Session *session = rig->guests[i].session;
            RIG_AWAIT(rig, 5,
                      session_cup(session)->stage == CUP_OVER &&
                          session_entrant(session) != NO_ENTRANT);
        }
        for (int i = 0; i < rig->notices[NOTICE_MATCH_END]; i++) {
            assert_false(rig->results[i].status.forfeit);
        }
        rig_free(rig);
        scratch_remove(&disk.scratch);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_goes_on_after_crashes_and_loses_under_a_second),
        cmocka_unit_test(a_stopped_server_loses_nothing),
        cmocka_unit_test(without_a_state_folder_the_players_are_told_what_happened),
        cmocka_unit_test(a_file_that_cannot_be_resumed_is_kept_and_the_other_room_goes_on),
        cmocka_unit_test(a_cup_reaches_its_podium_however_often_the_server_dies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
