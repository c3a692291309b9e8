#include "tests/support/check.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/platform/system.h"
#include "tests/support/scratch.h"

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
    scratch_expect(scratch_path(&scratch, "a/b/real"), "new");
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
    scratch_expect(path, "old");
    FileList list = files_list(scratch.folder, "");
    assert_int_equal(list.count, 1);
    files_list_free(&list);
    scratch_remove(&scratch);
}

TEST(a_pipe_is_refused_without_waiting) {
    Scratch scratch = scratch_make();
    Error error;
    size_t size = 0;
    assert_int_equal(mkfifo(scratch_path(&scratch, "pipe"), 0600), 0);
    assert_null(files_read(scratch.path, 4, &size, &error));
    assert_text_contains(error.text, "not a plain file");
    scratch_remove(&scratch);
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
        cmocka_unit_test(a_pipe_is_refused_without_waiting),
        cmocka_unit_test(a_stop_signal_only_raises_a_flag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
