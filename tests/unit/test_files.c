#include "tests/support/check.h"

#include <errno.h>
#include <stdlib.h>

#include "shared/base/log.h"
#include "shared/platform/bell.h"
#include "shared/platform/log_file.h"
#include "shared/platform/socket.h"
#include "shared/platform/time.h"
#include "tests/support/privacy.h"
#include "tests/support/scratch.h"

TEST(only_plain_files_within_the_limit_are_read) {
    Scratch scratch = scratch_make();
    Error error;
    size_t size = 0;
    assert_null(files_read(scratch_write(&scratch, "big", "12345", 5), 4, &size, &error));
    assert_text_contains(error.text, "too large");
    assert_null(files_read(scratch.folder, 4, &size, &error));
    assert_text_contains(error.text, "a folder");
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
    files_close(first);
    assert_true(files_close(files_open_locked(scratch.path, &error)));
    scratch_remove(&scratch);
}

TEST(the_log_appends_and_keeps_users_text_on_one_line) {
    Scratch scratch = scratch_make();
    Error error;
    assert_false(log_open(scratch.folder, &error));
    assert_true(log_open(scratch_write(&scratch, "log", "before\n", 7), &error));
    log_warning("%s joined", "Ugg\nerror forged");
    log_close();
    char *text = files_read(scratch.path, 1000, &(size_t){0}, &error);
    assert_memory_equal(text, "before\n2", 8);
    assert_text_contains(text, "Z warning Ugg?error forged joined\n");
    free(text);
    scratch_remove(&scratch);
}

TEST(a_wait_ends_with_data_or_with_time) {
    Bell bell;
    assert_true(bell_open(&bell));
    Socket watched[] = {NO_SOCKET, bell.heard};
    int64_t start = platform_now_us();
    assert_false(bell_wait(bell, 1500));
    assert_false(platform_wait(watched, 1, 1500));
    assert_true(platform_now_us() - start >= 3000);
    bell_ring(bell);
    bool readable[2];
    platform_wait_which(watched, 2, INT64_MAX, readable);
    assert_true(!readable[0] && readable[1]);
    bell_hush(bell);
    assert_false(platform_wait(watched, 2, 0));
    bell_close(bell);
}

TEST(a_file_in_use_can_be_read_replaced_moved_and_removed) {
    Scratch scratch = scratch_make();
    Error error;
    char path[PATH_SIZE];
    assert_true(files_join(path, scratch.folder, "穴居 Zoë", &error));
    File held = files_open_locked(path, &error);
    assert_int_equal(files_read_at(held, 7, &(char){0}, 1), 0);
    assert_true(files_write_all(held, "a\r\n\x1a\n", 5));
    assert_true(files_is_locked(path) && is_private(path));
    scratch_expect(path, "a\r\n\x1a\n");
    assert_true(files_save(path, "new", 3, &error));
    scratch_expect(path, "new");
    assert_true(is_private(path));
    assert_true(files_close(held));

    held = files_open_locked(path, &error);
    assert_true(files_rename(path, scratch_path(&scratch, "moved")));
    assert_true(files_remove(scratch.path) && files_close(held));
    assert_int_equal(files_list(scratch.folder, "").count, 0);
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_plain_files_within_the_limit_are_read),
        cmocka_unit_test(a_listing_is_sorted_and_filtered),
        cmocka_unit_test(a_lock_has_one_holder_at_a_time),
        cmocka_unit_test(the_log_appends_and_keeps_users_text_on_one_line),
        cmocka_unit_test(a_wait_ends_with_data_or_with_time),
        cmocka_unit_test(a_file_in_use_can_be_read_replaced_moved_and_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
