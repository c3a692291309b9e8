#include "tests/support/check.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/log.h"
#include "shared/platform/log_file.h"
#include "shared/platform/socket.h"
#include "shared/platform/system.h"
#include "shared/platform/time.h"
#include "tests/support/scratch.h"

static char *read_text(const char *path) {
    Error error;
    size_t size = 0;
    char *text = files_read(path, 1000, &size, &error);
    assert_non_null(text);
    return text;
}

static void assert_file_holds(const char *path, const char *expected) {
    char *text = read_text(path);
    assert_string_equal(text, expected);
    free(text);
}

TEST(user_folders_follow_the_xdg_rules) {
    char path[PATH_SIZE];
    Error error;
    setenv("HOME", "/home/洞 人", true);
    setenv("XDG_CONFIG_HOME", "/settings", true);
    setenv("XDG_DATA_HOME", "relative", true);
    assert_true(files_config_path(path, "settings.json", &error));
    assert_string_equal(path, "/settings/caveman/settings.json");
    assert_true(files_data_path(path, "replays", &error));
    assert_string_equal(path, "/home/洞 人/.local/share/caveman/replays");
    unsetenv("HOME");
    assert_false(files_data_path(path, "replays", &error));
    assert_text_contains(error.text, "HOME");
}

TEST(saving_keeps_a_link_and_permissions) {
    Scratch scratch = scratch_make();
    struct stat status;
    assert_int_equal(chmod(scratch_write(&scratch, "a/b/real", "old", 3), 0640), 0);
    assert_int_equal(symlink("a/b/real", scratch_path(&scratch, "link")), 0);
    scratch_write(&scratch, "link", "new", 3);
    assert_file_holds(scratch_path(&scratch, "a/b/real"), "new");
    assert_int_equal(stat(scratch.path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    scratch_remove(&scratch);
}

TEST(a_failed_save_leaves_the_old_file_and_nothing_else) {
    Scratch scratch = scratch_make();
    const char *path = scratch_write(&scratch, "scores", "old", 3);
    struct rlimit usual;
    Error error;
    platform_catch_stop_signals();
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){2, usual.rlim_max});
    bool saved = files_save(path, "longer", 6, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_text_contains(error.text, path);
    assert_file_holds(path, "old");
    FileList list = files_list(scratch.folder, "");
    assert_int_equal(list.count, 1);
    files_list_free(&list);
    scratch_remove(&scratch);
}

TEST(only_plain_files_within_the_limit_are_read) {
    Scratch scratch = scratch_make();
    Error error;
    size_t size = 0;
    assert_null(files_read(scratch_write(&scratch, "big", "12345", 5), 4, &size, &error));
    assert_text_contains(error.text, "too large");
    assert_null(files_read(scratch.folder, 4, &size, &error));
    assert_text_contains(error.text, "a folder");
    assert_int_equal(mkfifo(scratch_path(&scratch, "pipe"), 0600), 0);
    assert_null(files_read(scratch.path, 4, &size, &error));
    assert_text_contains(error.text, "not a plain file");
    assert_false(files_make_folders(scratch_path(&scratch, "big/inside"), &error));
    assert_text_contains(error.text, "big");
    scratch_remove(&scratch);
}

TEST(a_listing_is_sorted_and_filtered) {
    Scratch scratch = scratch_make();
    scratch_write(&scratch, "b.JSON", "", 0);
    scratch_write(&scratch, "a.json", "", 0);
    scratch_write(&scratch, ".hidden.json", "", 0);
    scratch_write(&scratch, "c", "", 0);
    FileList list = files_list(scratch.folder, ".json");
    assert_int_equal(list.count, 2);
    assert_string_equal(list.names[0], "a.json");
    assert_string_equal(list.names[1], "b.JSON");
    files_list_free(&list);
    assert_int_equal(files_list(scratch_path(&scratch, "missing"), "").count, 0);
    scratch_remove(&scratch);
}

TEST(a_lock_has_one_holder_at_a_time) {
    Scratch scratch = scratch_make();
    Error error;
    int first = files_open_locked(scratch_path(&scratch, "tickets/1"), &error);
    assert_true(first >= 0);
    assert_int_equal(files_open_locked(scratch.path, &error), -1);
    assert_int_equal(errno, EWOULDBLOCK);
    close(first);
    assert_int_equal(close(files_open_locked(scratch.path, &error)), 0);
    scratch_remove(&scratch);
}

TEST(the_log_appends_and_keeps_users_text_on_one_line) {
    Scratch scratch = scratch_make();
    Error error;
    assert_false(log_open(scratch.folder, &error));
    assert_true(log_open(scratch_write(&scratch, "log", "before\n", 7), &error));
    log_warning("%s joined", "Ugg\nerror forged");
    log_close();
    char *text = read_text(scratch.path);
    assert_memory_equal(text, "before\n2", 8);
    assert_text_contains(text, "Z warning Ugg?error forged joined\n");
    free(text);
    scratch_remove(&scratch);
}

TEST(a_wait_ends_with_data_or_with_time) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    int watched[] = {-1, ends[0]};
    int64_t start = platform_now_us();
    assert_false(platform_wait(watched, 2, 1500));
    assert_true(platform_now_us() - start >= 1500);
    assert_true(files_write_all(ends[1], "x", 1));
    assert_true(platform_wait(watched, 2, INT64_MAX));
    close(ends[0]);
    close(ends[1]);
}

TEST(a_stop_signal_only_raises_a_flag) {
    platform_catch_stop_signals();
    assert_false(platform_stop_requested());
    raise(SIGTERM);
    assert_true(platform_stop_requested());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(user_folders_follow_the_xdg_rules),
        cmocka_unit_test(saving_keeps_a_link_and_permissions),
        cmocka_unit_test(a_failed_save_leaves_the_old_file_and_nothing_else),
        cmocka_unit_test(only_plain_files_within_the_limit_are_read),
        cmocka_unit_test(a_listing_is_sorted_and_filtered),
        cmocka_unit_test(a_lock_has_one_holder_at_a_time),
        cmocka_unit_test(the_log_appends_and_keeps_users_text_on_one_line),
        cmocka_unit_test(a_wait_ends_with_data_or_with_time),
        cmocka_unit_test(a_stop_signal_only_raises_a_flag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
