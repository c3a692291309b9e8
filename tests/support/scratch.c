#include "tests/support/scratch.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/support/check.h"

Scratch scratch_make(void) {
    Scratch scratch = {0};
    Error error;
    const char *temporary = getenv("TMPDIR");
    assert_true(
        files_join(scratch.folder, temporary ? temporary : "/tmp", "caveman-XXXXXX", &error));
    assert_non_null(mkdtemp(scratch.folder));
    return scratch;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as a test's folders */
static void remove_tree(const char *path) {
    if (unlink(path) == 0) {
        return;
    }
    if (chmod(path, 0700) == 0 && unlink(path) == 0) { /* Windows keeps a read-only file */
        return;
    }
    DIR *entries = opendir(path);
    for (struct dirent *entry = NULL; entries && (entry = readdir(entries));) {
        char inner[PATH_SIZE];
        Error error;
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
            files_join(inner, path, entry->d_name, &error)) {
            remove_tree(inner);
        }
    }
    if (entries) {
        closedir(entries);
    }
    assert_int_equal(rmdir(path), 0);
}

void scratch_remove(const Scratch *scratch) {
    remove_tree(scratch->folder);
}

const char *scratch_path(Scratch *scratch, const char *name) {
    Error error;
    assert_true(files_join(scratch->path, scratch->folder, name, &error));
    return scratch->path;
}

const char *scratch_write(Scratch *scratch, const char *name, const void *bytes, size_t size) {
    Error error;
    assert_true(files_save(scratch_path(scratch, name), bytes, size, &error));
    return scratch->path;
}

void scratch_expect(const char *path, const char *expected) {
    Error error;
    char *text = files_read(path, strlen(expected), &(size_t){0}, &error);
    assert_string_equal(text ? text : error.text, expected);
    free(text);
}
