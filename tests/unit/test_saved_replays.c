#include "tests/support/check.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <utime.h>

#include "client/store/saved_replays.h"
#include "client/store/scores.h"
#include "tests/support/home.h"
#include "tests/support/scratch.h"

#define DATA ".local/share/caveman/"

static void put_replay(const char *name, time_t modified) {
    char path[PATH_SIZE];
    Error error;
    assert_true(files_data_path(path, name, &error));
    assert_true(files_save(path, name, strlen(name), &error));
    assert_int_equal(utime(path, &(struct utimbuf){modified, modified}), 0);
}

static SavedReplays list(void) {
    SavedReplays saved;
    Error error;
    assert_true(saved_replays_list(&saved, &error));
    return saved;
}

TEST(replays_are_listed_newest_first) {
    SavedReplays saved = list();
    assert_int_equal(saved.count, 0);
    saved_replays_free(&saved);

    put_replay("replays/a.cavereplay", 300);
    put_replay("replays/b.cavereplay", 100);
    put_replay("replays/kept/c.cavereplay", 200);
    put_replay("replays/notes.txt", 400);
    put_replay("replays/folder.cavereplay/inside", 400);
    saved = list();
    assert_int_equal(saved.count, 3);
    assert_text_contains(saved.items[0].path, "/a.cavereplay");
    assert_text_contains(saved.items[1].path, "/c.cavereplay");
    assert_true(saved.items[1].kept && !saved.items[2].kept);
    assert_int_equal(saved.items[2].modified, 100);
    saved_replays_free(&saved);
}

TEST(keeping_never_replaces_a_replay_of_the_same_name) {
    put_replay("replays/a.cavereplay", 200);
    put_replay("replays/kept/a.cavereplay", 100);
    SavedReplays saved = list();
    Error error;
    assert_true(saved_replays_keep(&saved.items[0], true, &error));
    assert_true(saved.items[0].kept && files_exists(saved.items[0].path));
    home_expect(DATA "replays/kept/a-2.cavereplay", "replays/a");
    assert_true(saved_replays_keep(&saved.items[1], false, &error));
    home_expect(DATA "replays/a.cavereplay", "replays/kept/a");

    unlink(saved.items[1].path);
    assert_false(saved_replays_keep(&saved.items[1], true, &error));
    assert_false(saved.items[1].kept);
    saved_replays_free(&saved);
}

static void put_three_too_many(void) {
    for (int i = 0; i < SAVED_REPLAYS_NEWEST + 3; i++) {
        char name[64];
        snprintf(name, sizeof name, "replays/%d.cavereplay", i);
        put_replay(name, 1000 + i);
    }
}

TEST(pruning_spares_the_newest_the_kept_and_the_unfinished) {
    put_three_too_many();
    put_replay("replays/kept/old.cavereplay", 1);
    put_replay("replays/kept/new.cavereplay", 5000);
    put_replay("replays/notes.txt", 1);
    char path[PATH_SIZE];
    Error error;
    assert_true(files_data_path(path, "replays/1.cavereplay", &error));
    int writer = files_open_locked(path, &error);

    assert_true(saved_replays_prune(&error));
    assert_false(home_has(DATA "replays/0.cavereplay") || home_has(DATA "replays/2.cavereplay"));
    assert_true(home_has(DATA "replays/1.cavereplay") && home_has(DATA "replays/3.cavereplay"));
    assert_true(home_has(DATA "replays/notes.txt"));

    close(writer);
    assert_true(saved_replays_prune(&error));
    SavedReplays saved = list();
    assert_int_equal(saved.count, SAVED_REPLAYS_NEWEST + 2);
    assert_text_contains(saved.items[saved.count - 1].path, "kept/old");
    saved_replays_free(&saved);
}

TEST(pruning_spares_a_top_ten_and_all_while_the_scores_cannot_be_read) {
    put_three_too_many();
    ScoreTable table;
    int place;
    Error error;
    assert_true(scores_add(&(ScoreBoard){"survival", "Volcano", false},
                           &(Score){.score = 7, .replay = "1.cavereplay"}, &table, &place, &error));
    assert_true(saved_replays_prune(&error));
    assert_true(home_has(DATA "replays/1.cavereplay") && !home_has(DATA "replays/2.cavereplay"));

    home_write(DATA "scores.json", "{\"format\": 999}");
    assert_false(saved_replays_prune(&error));
    assert_true(home_has(DATA "replays/1.cavereplay"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(replays_are_listed_newest_first),
        HOME_TEST(keeping_never_replaces_a_replay_of_the_same_name),
        HOME_TEST(pruning_spares_the_newest_the_kept_and_the_unfinished),
        HOME_TEST(pruning_spares_a_top_ten_and_all_while_the_scores_cannot_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
