/* Lines on their way to a pipe that nobody reads. */
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "shared/platform/spool.h"
#include "shared/platform/thread.h"
#include "tests/support/check.h"

enum {
    LINE_BYTES = 2000, /* so that there are few, since under wine each write is slow */
    FLOOD = 3 * SPOOL_BYTES / LINE_BYTES, /* more than both batches and a pipe hold */
};

static void note(char *line, size_t size, int64_t lost) {
    snprintf(line, size, "-%" PRId64 "\n", lost);
}

static Spool *flood(File file) {
    Spool *spool = spool_open(file, note);
    for (int i = 0; i < FLOOD; i++) {
        char line[LINE_BYTES + 1];
        snprintf(line, sizeof line, "%0*d\n", LINE_BYTES - 1, i);
        spool_write(spool, line);
    }
    return spool;
}

typedef struct {
    File file;
    int64_t lines, noted, out_of_place;
} Reader;

static void read_all(void *context) {
    Reader *reader = context;
    FILE *stream = fdopen(reader->file, "r");
    for (char line[2 * LINE_BYTES]; fgets(line, sizeof line, stream);) {
        long number = strtol(line, NULL, 10);
        if (number < 0) {
            reader->noted -= number;
        } else {
            reader->out_of_place += number != reader->lines + reader->noted;
            reader->lines++;
        }
    }
    fclose(stream);
}

static void check_every_line_arrives_or_is_noted(int flags) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    fcntl(ends[1], F_SETFL, flags);
    Spool *spool = flood(ends[1]);
    int64_t lost = spool_lost(spool);
    assert_in_range(lost, 1, FLOOD - SPOOL_BYTES / (LINE_BYTES + 1));

    Reader reader = {.file = ends[0]};
    Thread *thread = thread_start(read_all, &reader);
    int64_t lost_in_all = 0;
    assert_true(spool_close(spool, &lost_in_all));
    close(ends[1]);
    thread_join(thread);
    assert_int_equal(lost_in_all, lost);
    assert_int_equal(reader.noted, lost);
    assert_int_equal(reader.lines, FLOOD - lost);
    assert_int_equal(reader.out_of_place, 0);
}

TEST(a_late_reader_is_told_how_many_lines_it_missed_and_where) {
    check_every_line_arrives_or_is_noted(0);
}

TEST(so_is_the_reader_of_a_pipe_that_does_not_wait) {
    check_every_line_arrives_or_is_noted(O_NONBLOCK);
}

TEST(a_closed_pipe_loses_every_line_and_sends_no_signal) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    close(ends[0]);
    int64_t lost = 0;
    assert_true(spool_close(flood(ends[1]), &lost));
    assert_int_equal(lost, FLOOD);
    close(ends[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_late_reader_is_told_how_many_lines_it_missed_and_where),
        cmocka_unit_test(so_is_the_reader_of_a_pipe_that_does_not_wait),
        cmocka_unit_test(a_closed_pipe_loses_every_line_and_sends_no_signal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
