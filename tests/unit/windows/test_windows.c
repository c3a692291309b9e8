/* What only Windows has, and what the other tests check by means that it lacks. */
#include "tests/support/check.h"

#include <errno.h>
#include <stdlib.h>

#include "shared/base/system_error.h"
#include "shared/platform/child.h"
#include "shared/platform/native/files.h"
#include "shared/platform/system.h"
#include "shared/platform/tcp.h"
#include "shared/platform/time.h"
#include "tests/support/privacy.h"
#include "tests/support/scratch.h"

TEST(user_folders_are_in_appdata) {
    char path[PATH_SIZE];
    Error error;
    setenv("APPDATA", "C:\\Users\\穴居 Zoë\\AppData\\Roaming", true);
    setenv("LOCALAPPDATA", "D:\\Local", true);
    assert_true(files_config_path(path, "settings.json", &error));
    assert_string_equal(path, "C:/Users/穴居 Zoë/AppData/Roaming/Caveman/settings.json");
    assert_true(files_data_path(path, "replays", &error));
    assert_string_equal(path, "D:/Local/Caveman/replays");
    unsetenv("APPDATA");
    assert_false(files_config_path(path, "settings.json", &error));
    assert_text_contains(error.text, "APPDATA");
}

TEST(drives_and_shares_are_not_folders_to_make) {
    assert_int_equal(files_root_length("C:\\a\\b"), strlen("C:\\"));
    assert_int_equal(files_root_length("C:a"), strlen("C:"));
    assert_int_equal(files_root_length("\\\\cave\\share\\a"), strlen("//cave/share/"));
    assert_int_equal(files_root_length("//cave"), strlen("//cave"));
    assert_int_equal(files_root_length("a/b"), 0);
    assert_int_equal(files_root_length(""), 0);

    Scratch scratch = scratch_make();
    scratch_write(&scratch, "a\\b/c\\d", "text", 4);
    scratch_expect(scratch_path(&scratch, "a/b/c/d"), "text");
    assert_false(is_private(scratch.path));
    scratch_remove(&scratch);
}

TEST(a_device_is_refused) {
    Error error;
    assert_null(files_read("NUL", 4, &(size_t){0}, &error));
    assert_text_contains(error.text, "not a plain file");
}

TEST(a_failed_save_leaves_nothing_behind) {
    Scratch scratch = scratch_make();
    Error error;
    scratch_write(&scratch, "taken/inside", "old", 3);
    assert_false(files_save(scratch_path(&scratch, "taken"), "new", 3, &error));
    assert_text_contains(error.text, "cannot save");
    FileList list = files_list(scratch.folder, "");
    assert_int_equal(list.count, 1);
    files_list_free(&list);
    scratch_remove(&scratch);
}

TEST(errors_of_sockets_have_words) {
    assert_int_equal(tcp_listen((Endpoint){ip_from_v4(0xc0000201), 0}), NO_SOCKET);
    assert_string_equal(system_reason(errno).text, "Cannot assign requested address");
}

static void count(void *total, const unsigned char *bytes, size_t size) {
    *(int *)total += size > 0 && bytes[0] == 0x30; /* how DER begins a certificate */
}

TEST(the_system_has_certificates) {
    int total = 0;
    platform_certificates(count, &total);
    assert_true(total > 0);
}

static ChildNews next_news(Child *child, const char **line) {
    ChildNews news;
    while ((news = child_receive(child, line, &(size_t){0})) == CHILD_SILENT) {
        child_wait(child, US_PER_SECOND);
    }
    return news;
}

TEST(a_child_is_heard_to_its_last_word) {
    Error error;
    const char *line = NULL;
    Child *child = child_start("echo one& echo \"t w o\"& exit 3", false, &error);
    assert_int_equal(next_news(child, &line), CHILD_LINE);
    assert_string_equal(line, "one\r");
    assert_int_equal(next_news(child, &line), CHILD_LINE);
    assert_string_equal(line, "\"t w o\"\r");
    assert_int_equal(next_news(child, &line), CHILD_ENDED);
    child_describe_end(child, error.text, sizeof error.text);
    assert_string_equal(error.text, "exited with status 3");
    child_stop(child);
}

TEST(a_child_that_never_reads_holds_nobody_up) {
    Error error;
    static char line[100 * 1000];
    memset(line, 'x', sizeof line - 1);
    Child *child = child_start("example_bot deaf", false, &error);
    for (int i = 0; i < 100; i++) {
        child_send(child, line);
    }
    assert_int_equal(child_receive(child, &(const char *){NULL}, &(size_t){0}), CHILD_SILENT);
    child_stop(child);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(user_folders_are_in_appdata),
        cmocka_unit_test(drives_and_shares_are_not_folders_to_make),
        cmocka_unit_test(a_device_is_refused),
        cmocka_unit_test(a_failed_save_leaves_nothing_behind),
        cmocka_unit_test(errors_of_sockets_have_words),
        cmocka_unit_test(the_system_has_certificates),
        cmocka_unit_test(a_child_is_heard_to_its_last_word),
        cmocka_unit_test(a_child_that_never_reads_holds_nobody_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
