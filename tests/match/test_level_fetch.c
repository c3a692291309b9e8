/* Fetching the largest level that there can be, on good links and bad, alone and in a crowd. */
#include "tests/support/check.h"

#include <stdlib.h>

#include "client/session/download.h"
#include "server/level_feed.h"
#include "shared/base/numbers.h"
#include "shared/platform/time.h"
#include "shared/replay/reader.h"
#include "tests/support/levels.h"
#include "tests/support/png_maker.h"
#include "tests/support/rig.h"
#include "tests/support/scratch.h"

static Scratch scratch;
static Level *largest;

static int set_up(void **state) {
    (void)state;
    scratch = scratch_make();
    largest = png_give(levels_open("volcano"), (PictureSlot){NULL, "backdrop"},
                       png_make((PngRecipe){500, 434, PNG_RGB, .depth = 8}));
    scratch_write(&scratch, "largest.json", largest->text, largest->text_size);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    level_free(largest);
    scratch_remove(&scratch);
    return 0;
}

static Rig *serve_largest(void) {
    ServerOptions options = rig_options(1);
    options.level = scratch_path(&scratch, "largest.json");
    return rig_new(options);
}

static bool has_level(const Rig *rig, const Guest *guest) {
    return session_room(guest->session) && rig_view(rig, guest).level->hash == largest->hash;
}

TEST(it_comes_in_seconds_on_any_link_with_little_sent_twice) {
    const struct {
        LinkConditions link;
        double seconds, copies;
    } cases[] = {{clean_link, 2.2, 1.05}, {poor_link, 4, 1.2}, {awful_link, 12, 1.7}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = serve_largest();
        int64_t start = rig->now;
        Guest *guest = rig_add(rig, (GuestConfig){.link = cases[i].link});
        RIG_AWAIT(rig, cases[i].seconds, session_level_progress(guest->session) >= 50);
        RIG_AWAIT(rig, cases[i].seconds, has_level(rig, guest));
        double seconds = (double)(rig->now - start) / US_PER_SECOND;
        double copies = (double)rig->bytes_sent / (double)largest->text_size;
        print_message("%zu bytes in %.1f s, sent %.2f times\n", largest->text_size, seconds,
                      copies);
        assert_true(seconds < cases[i].seconds && copies < cases[i].copies);
        assert_int_equal(session_level_progress(guest->session), -1);
        rig_free(rig);
    }
}

TEST(a_crowd_of_spectators_shares_one_budget_and_the_match_goes_on) {
    Rig *rig = serve_largest();
    Guest *players[SEAT_COUNT];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        players[seat] = rig_add(rig, (GuestConfig){.hands = HANDS_BOT, .skill = SKILL_HARD});
    }
    RIG_AWAIT(rig, 10,
              has_level(rig, players[1]) && rig_room(players[1])->stage == STAGE_MATCH &&
                  rig_world(rig)->tick > 0);
    for (int i = 0; i < 12; i++) {
        rig_add(rig, (GuestConfig){.link = poor_link, .spectate = true});
    }
    for (int second = 0; second < 5; second++) {
        int64_t sent = rig->bytes_sent;
        int32_t tick = rig_world(rig)->tick;
        rig_run(rig, 1);
        assert_in_range(rig->bytes_sent - sent, 0,
                        FEED_CHUNKS_PER_TICK * TICKS_PER_SECOND * LEVEL_CHUNK_BYTES + 14 * 16000);
        assert_in_range(rig_world(rig)->tick - tick, TICKS_PER_SECOND - 1, TICKS_PER_SECOND + 1);
    }
    for (int i = SEAT_COUNT; i < SEAT_COUNT + 12; i++) {
        assert_in_range(session_level_progress(rig->guests[i].session), 25, 50);
    }
    for (int i = SEAT_COUNT; i < SEAT_COUNT + 12; i++) {
        RIG_AWAIT(rig, 15, has_level(rig, &rig->guests[i]));
    }
    assert_int_equal(rig->timeouts + rig->rejoins, 0);
    rig_free(rig);
}

TEST(a_match_waits_for_a_player_who_comes_back_without_the_level_and_his_replay_has_it) {
    Rig *rig = serve_largest();
    GuestConfig config = {.link = poor_link, .hands = HANDS_BOT, .ticket = {{7}}};
    Guest *guest = rig_add(rig, config);
    rig_add(rig, (GuestConfig){.ready = true});
    RIG_AWAIT(rig, 20,
              has_level(rig, guest) && rig_room(guest)->stage == STAGE_MATCH &&
                  rig_world(rig)->tick > 4 * TICKS_PER_SECOND);
    rig_kill(guest);
    rig_run(rig, 2);
    int32_t stopped_at = rig_world(rig)->tick;
    config.record_folder = scratch.folder;
    guest = rig_add(rig, config);
    RIG_AWAIT(rig, 10, has_level(rig, guest));
    assert_int_equal(rig_world(rig)->tick, stopped_at);

    RIG_AWAIT(rig, 200, guest->result_count == 1);
    assert_true(rig_agrees(rig, guest));
    Replay *replay = replay_open(session_last_replay(guest->session), &(Error){0});
    assert_non_null(replay);
    assert_string_equal(replay_level(replay)->text, largest->text);
    replay_close(replay);
    rig_free(rig);
}

TEST(whoever_keeps_asking_gets_three_copies_and_then_a_trickle) {
    ChunkQueue queue = {0};
    LevelChunk chunk;
    ChunkOrder order = {CHUNKS_PER_PACKET, {0, 1, 2, 3, 4, 5, 6, 7, LEVEL_CHUNKS_MAX - 1}};
    int sent[2] = {0};
    for (int32_t tick = 0; tick < 2000; tick++) {
        chunk_queue_add(&queue, &order);
        while (chunk_queue_take(&queue, largest, tick, &chunk)) {
            sent[tick / 1000]++;
        }
    }
    assert_in_range(sent[0], 1000, 3 * (largest->text_size / LEVEL_CHUNK_BYTES + 1) + 250);
    assert_int_equal(sent[1], 250);
}

/* A line of 1 Mbit/s, whose router queues all that it is given. */
TEST(a_slow_line_is_kept_busy_but_no_long_queue_builds_up_on_it) {
    enum {
        CHUNK_US = 8 * US_PER_MS,
        ROUND_TRIP_US = 40 * US_PER_MS
    };
    static struct {
        int64_t at;
        int index;
    } line[2 * LEVEL_CHUNKS_MAX];
    Download *download = download_new(1);
    int queued = 0, delivered = 0;
    int64_t now = US_PER_SECOND, free_at = 0, longest_wait = 0;
    for (; download_percent(download) < 100; now += TICK_US) {
        for (; delivered < queued && line[delivered].at <= now; delivered++) {
            download_hear(download,
                          &(LevelChunk){1, LEVEL_TEXT_MAX_BYTES, line[delivered].index, {0}}, now);
        }
        ChunkOrder order = download_order(download, ROUND_TRIP_US, now);
        for (int i = 0; i < order.count; i++, queued++) {
            assert_in_range(queued, 0, LEVEL_CHUNKS_MAX + 10);
            free_at = max_int64(free_at, now) + CHUNK_US;
            line[queued].at = free_at + ROUND_TRIP_US;
            line[queued].index = order.chunks[i];
        }
        longest_wait = max_int64(longest_wait, free_at - now);
    }
    assert_in_range(now - US_PER_SECOND, 0, LEVEL_CHUNKS_MAX * CHUNK_US * 11 / 10);
    assert_in_range(longest_wait, 0, 200 * US_PER_MS);
    download_free(download);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_comes_in_seconds_on_any_link_with_little_sent_twice),
        cmocka_unit_test(a_crowd_of_spectators_shares_one_budget_and_the_match_goes_on),
        cmocka_unit_test(
            a_match_waits_for_a_player_who_comes_back_without_the_level_and_his_replay_has_it),
        cmocka_unit_test(whoever_keeps_asking_gets_three_copies_and_then_a_trickle),
        cmocka_unit_test(a_slow_line_is_kept_busy_but_no_long_queue_builds_up_on_it),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
