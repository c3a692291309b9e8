#include "tests/support/home.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

enum {
    TEXT_MAX_BYTES = 1 << 20
};

static const char *locate(char path[PATH_SIZE], const char *name) {
    Error error;
    assert_true(files_join(path, getenv("HOME"), name, &error));
    return path;
}

int home_set_up(void **state) {
    Scratch *scratch = *state = memory_alloc(1, sizeof(Scratch));
    *scratch = scratch_make();
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    return setenv("HOME", scratch_path(scratch, "my 家"), 1);
}

int home_tear_down(void **state) {
    scratch_remove(*state);
    free(*state);
    return 0;
}

void home_write(const char *name, const char *text) {
    char path[PATH_SIZE];
    Error error;
    assert_true(files_save(locate(path, name), text, strlen(text), &error));
}

static char *read_file(const char *path, size_t *size) {
    Error error;
    char *text = files_read(path, TEXT_MAX_BYTES, size, &error);
    if (!text) {
        fail_msg("%s", error.text);
    }
    return text;
}

void home_copy_fixture(const char *name, const char *fixture) {
    char path[PATH_SIZE];
    Error error;
    assert_true(files_join(path, CAVEMAN_SOURCE_DIR "/tests/fixtures", fixture, &error));
    size_t size = 0;
    char *bytes = read_file(path, &size);
    assert_true(files_save(locate(path, name), bytes, size, &error));
    free(bytes);
}

bool home_has(const char *name) {
    char path[PATH_SIZE];
    return files_exists(locate(path, name));
}

void home_expect(const char *name, const char *part) {
    char path[PATH_SIZE];
    char *text = read_file(locate(path, name), &(size_t){0});
    assert_text_contains(text, part);
    free(text);
}
