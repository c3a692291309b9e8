#include "tests/support/check.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/modes/arena/world.h"
#include "shared/platform/time.h"
#include "shared/replay/format.h"
#include "shared/replay/layout.h"
#include "shared/replay/playback.h"
#include "shared/replay/verify.h"
#include "shared/replay/writer.h"
#include "tests/support/allocations.h"
#include "tests/support/scratch.h"

enum {
    FINGERPRINT = 42,
    MAX_TICKS = 30 * 60 * TICKS_PER_SECOND
};

/* A match that was really played, with the hash of each of its worlds. */
typedef struct {
    Scratch scratch;
    char path[PATH_SIZE];
    uint64_t *hashes;
    ArenaWorld world;
    int hits;
} Recording;

typedef struct {
    int rounds;
    int32_t stop_at;
    int32_t gap_from, gap_to; /* ticks that are left out */
    int32_t cheat_at;         /* the tick on which a score is changed behind the rules' back */
} Script;

static Recording record(Script script) {
    Recording made = {.scratch = scratch_make(), .hashes = memory_alloc(MAX_TICKS + 1, 8)};
    Error error;
    LevelList levels = {0};
    assert_true(level_list_add_built_in(&levels, &error));
    const Level *level = levels.items[0];
    MatchSetup setup = {.seed = 3, .present = {1, 1}};
    option_set(&setup.options, &rounds_option, NO_SEAT, script.rounds);
    versus_mode.start(&made.world, level, &setup);
    made.hashes[0] = fields_hash(&arena_fields, &made.world);
    ReplaySubject subject = {.mode = &versus_mode,
                             .level = level,
                             .names = {"Ugg", "洞\n"},
                             .rules_fingerprint = FINGERPRINT};
    ReplayWriter *writer = replay_writer_open(made.scratch.folder, &subject, &made.world, &error);
    assert_non_null(writer);

    long allocations = allocations_so_far();
    for (int32_t tick = 1; tick <= script.stop_at && made.world.phase != PHASE_MATCH_OVER; tick++) {
        Input inputs[] = {(Input)(tick / 23 * 7 % 32), (Input)(tick / 31 * 5 % 32)};
        EventList events;
        versus_mode.step(&made.world, level, inputs, &events);
        made.world.cavemen[0].score += tick == script.cheat_at;
        made.hashes[tick] = fields_hash(&arena_fields, &made.world);
        for (int i = 0; i < events.count; i++) {
            made.hits += events.items[i].kind == EVENT_HIT;
        }
        if (tick < script.gap_from || tick >= script.gap_to) {
            assert_true(replay_writer_add(writer, &made.world, inputs, &events, &error));
        }
    }
    assert_int_equal(allocations_so_far(), allocations);
    assert_true(replay_writer_close(writer, &error));
    level_list_free(&levels);

    FileList files = files_list(made.scratch.folder, REPLAY_SUFFIX);
    assert_int_equal(files.count, 1);
    assert_true(files_join(made.path, made.scratch.folder, files.names[0], &error));
    files_list_free(&files);
    return made;
}

static void discard(const Recording *recording) {
    scratch_remove(&recording->scratch);
    free(recording->hashes);
}

static Replay *open_recording(const Recording *recording) {
    Error error = {0};
    Replay *replay = replay_open(recording->path, &error);
    assert_string_equal(error.text, "");
    return replay;
}

static void assert_at(const Replay *replay, const Recording *recording, int32_t tick) {
    assert_int_equal(replay_frame(replay)->tick, tick);
    assert_int_equal(fields_hash(&arena_fields, replay_world(replay)), recording->hashes[tick]);
}

TEST(a_match_plays_back_tick_for_tick) {
    Recording recording = record((Script){.rounds = 1, .stop_at = MAX_TICKS});
    Replay *replay = open_recording(&recording);
    int32_t tick = 0;
    do {
        assert_at(replay, &recording, tick++);
    } while (replay_next(replay));
    assert_int_equal(tick - 1, recording.world.tick);
    assert_false(replay_is_damaged(replay));

    int count = 0;
    int hits = 0;
    const ReplayMark *marks = replay_marks(replay, &count);
    for (int i = 0; i < count; i++) {
        hits += marks[i].kind == EVENT_HIT;
    }
    assert_true(hits >= 3 && hits == recording.hits);

    ReplaySummary summary;
    Error error;
    assert_true(replay_read_summary(recording.path, &summary, &error) && summary.complete);
    MatchResult result =
        report_result(&versus_mode, summary.level_name, &recording.world, "Ugg", "洞");
    summary.result.status.seed = replay_summary(replay)->result.status.seed;
    json_t *expected = report_result_json(&result);
    json_t *stored = report_result_json(&summary.result);
    assert_true(json_equal(stored, expected));
    json_decref(expected);
    json_decref(stored);
    replay_close(replay);
    discard(&recording);
}

TEST(a_seek_in_half_an_hour_decodes_at_most_one_interval) {
    Recording recording = record((Script){.rounds = ROUNDS_MAX, .stop_at = MAX_TICKS});
    Replay *replay = open_recording(&recording);
    assert_int_equal(replay_summary(replay)->last_tick, MAX_TICKS);
    assert_false(replay_summary(replay)->complete);
    for (int32_t i = 0; i < 300; i++) {
        int32_t tick = i < 4 ? REPLAY_KEYFRAME_FRAMES - 2 + i : i * 48271 % MAX_TICKS;
        assert_int_equal(replay_seek(replay, tick), tick % REPLAY_KEYFRAME_FRAMES + 1);
        assert_at(replay, &recording, tick);
    }
    replay_seek(replay, INT32_MAX);
    assert_at(replay, &recording, MAX_TICKS);
    replay_seek(replay, -5);
    assert_at(replay, &recording, 0);
    replay_close(replay);
    discard(&recording);
}

/* Opens the first `size` bytes with one of them changed by `flip`, and checks all that plays.
 * Returns the last tick, or -1 if the file is refused. */
static int32_t play_spoilt(const Recording *recording, const char *bytes, size_t size, size_t at,
                           uint8_t flip, bool *damaged) {
    uint8_t *copy = memcpy(memory_alloc(size + 1, 1), bytes, size);
    copy[at] ^= flip;
    Error error;
    Replay *replay = replay_adopt(copy, size, "spoilt", &error);
    if (!replay) {
        assert_text_contains(error.text, "spoilt");
        return -1;
    }
    int32_t last = replay_summary(replay)->last_tick;
    assert_false(replay_summary(replay)->complete);
    replay_seek(replay, last);
    assert_at(replay, recording, last);
    *damaged = replay_is_damaged(replay);
    replay_close(replay);
    return last;
}

TEST(a_cut_or_damaged_file_plays_up_to_that_place) {
    Recording recording = record((Script){.rounds = 1, .stop_at = MAX_TICKS});
    Error error;
    size_t size = 0;
    char *bytes = files_read(recording.path, REPLAY_FILE_MAX_BYTES, &size, &error);
    int32_t reached = -1;
    int reported = 0;
    for (size_t cut = 0; cut < size; cut += 97) {
        bool damaged = false;
        int32_t last = play_spoilt(&recording, bytes, cut, 0, 0, &damaged);
        assert_false(damaged);
        assert_true(last >= reached && last <= reached + TICKS_PER_SECOND);
        assert_int_equal(play_spoilt(&recording, bytes, size, cut, 0x10, &damaged), last);
        reported += damaged;
        reached = last;
    }
    assert_true(reported > 10 && reached >= recording.world.tick - TICKS_PER_SECOND);

    ReplaySummary summary;
    const char *cut_off = scratch_write(&recording.scratch, "cut", bytes, size - 1);
    assert_true(replay_read_summary(cut_off, &summary, &error));
    assert_true(!summary.complete && summary.last_tick == recording.world.tick);
    free(bytes);
    discard(&recording);
}

static Verdict verdict_of(Script script, uint64_t fingerprint, int32_t ends_at) {
    Recording recording = record(script);
    Replay *replay = open_recording(&recording);
    Verdict verdict = replay_verify(replay, fingerprint);
    assert_int_equal(replay_frame(replay)->tick, ends_at);
    replay_close(replay);
    discard(&recording);
    return verdict;
}

TEST(verifying_finds_the_tick_that_the_rules_do_not_give) {
    assert_int_equal(verdict_of((Script){9, 700, 100, 200, 0}, FINGERPRINT, 700), VERIFY_SAME);
    assert_int_equal(verdict_of((Script){9, 700, 0, 0, 555}, FINGERPRINT, 555), VERIFY_DIFFERENT);
    assert_int_equal(verdict_of((Script){9, 700, 0, 0, 0}, FINGERPRINT + 1, 0), VERIFY_OTHER_RULES);
}

TEST(playback_follows_time_and_steps_across_a_gap) {
    Recording recording = record((Script){9, 700, 400, 500, 0});
    Error error;
    EventList events;
    Playback *playback = playback_open(recording.path, &error);
    long allocations = allocations_so_far();
    playback_advance(playback, US_PER_SECOND / 240, &events);
    View view = playback_view(playback);
    assert_float_equal(view.blend, 0.25F, 0.001F);
    assert_int_equal(fields_hash(&arena_fields, view.previous), recording.hashes[0]);
    assert_at(playback_replay(playback), &recording, 1);

    playback_seek(playback, COUNTDOWN_TICKS - 3);
    playback_advance(playback, US_PER_SECOND / 10, &events);
    assert_int_equal(playback_tick(playback), COUNTDOWN_TICKS + 3);
    int starts = 0;
    for (int i = 0; i < events.count; i++) {
        starts += events.items[i].kind == EVENT_GO;
    }
    assert_int_equal(starts, 1);

    playback_seek(playback, 399);
    playback_seek(playback, 400);
    assert_at(playback_replay(playback), &recording, 500);
    playback_seek(playback, 499);
    assert_at(playback_replay(playback), &recording, 399);
    assert_false(playback_at_end(playback));
    playback_advance(playback, 9 * US_PER_SECOND, &events);
    assert_true(playback_at_end(playback) && playback_view(playback).blend == 1);
    assert_at(playback_replay(playback), &recording, 700);
    assert_int_equal(allocations_so_far(), allocations);
    playback_close(playback);
    discard(&recording);
}

typedef struct {
    int32_t retired, speed, lone, shrinks[3], grows[2];
} OldWorld;

typedef struct {
    int32_t grows[3], added, shrinks[2], lone[2], speed;
} NewWorld;

TEST(fields_are_matched_by_path) {
    static const Field old_rows[] = {FIELD(OldWorld, retired, 0, 99), FIELD(OldWorld, speed, 0, 99),
                                     FIELD(OldWorld, lone, 0, 99), FIELD(OldWorld, shrinks, 0, 99),
                                     FIELD(OldWorld, grows, 0, 99)};
    static const Field new_rows[] = {FIELD(NewWorld, grows, 0, 99), FIELD(NewWorld, added, 0, 99),
                                     FIELD(NewWorld, shrinks, 0, 99), FIELD(NewWorld, lone, 0, 99),
                                     FIELD(NewWorld, speed, 0, 50)};
    uint8_t bytes[256];
    ByteWriter out = {.bytes = bytes, .capacity = sizeof bytes};
    layout_put(&out, &(FieldTable)FIELD_TABLE(OldWorld, old_rows));
    Layout layout;
    assert_true(layout_get((ByteReader){.next = bytes, .left = out.size},
                           &(FieldTable)FIELD_TABLE(NewWorld, new_rows), &layout));
    const int32_t recorded[] = {1, 80, 2, 3, 4, 5, 6, 7};
    const int32_t expected[] = {6, 7, 0, 0, 3, 4, 2, 0, 50};
    int32_t world[COUNT_OF(expected)] = {0};
    layout_convert(&layout, recorded, world);
    assert_memory_equal(world, expected, sizeof expected);
    assert_false(layout.unchanged);
    layout_free(&layout);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_plays_back_tick_for_tick),
        cmocka_unit_test(a_seek_in_half_an_hour_decodes_at_most_one_interval),
        cmocka_unit_test(a_cut_or_damaged_file_plays_up_to_that_place),
        cmocka_unit_test(verifying_finds_the_tick_that_the_rules_do_not_give),
        cmocka_unit_test(playback_follows_time_and_steps_across_a_gap),
        cmocka_unit_test(fields_are_matched_by_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
