/* A command running under the shell, and lines of text to and from it. It waits only once the child
 * is done. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "shared/base/error.h"

enum {
    CHILD_LINE_MAX_BYTES = 64 * 1024,
    CHILD_ERRORS_SHOWN_BYTES = 64 * 1024,
    CHILD_ERRORS_MAX_BYTES = 4 * 1024 * 1024,
};

typedef struct Child Child;

/* Its stderr is ours; with `limit_errors`, only its first CHILD_ERRORS_SHOWN_BYTES are passed on.
 * Python is told not to hold back its output. NULL on failure. */
Child *child_start(const char *command, bool limit_errors, Error *error);

/* Closes its stdin, gives it a moment to finish, then ends it and all that it started. */
void child_stop(Child *child);

/* Sends `line` and a newline. It is dropped if the child has let the pipe fill up. */
void child_send(Child *child, const char *line);

typedef enum {
    CHILD_SILENT,
    CHILD_LINE,   /* an endless line is handed over in pieces of CHILD_LINE_MAX_BYTES */
    CHILD_ENDED,  /* it exited, or closed its stdout */
    CHILD_FLOODS, /* its errors are limited, and have passed CHILD_ERRORS_MAX_BYTES */
} ChildNews;

/* A line comes without its newline, is terminated, and holds until the next call. */
ChildNews child_receive(Child *child, const char **line, size_t *size);

/* Waits until there may be news, a signal comes or the time is up. */
void child_wait(const Child *child, int64_t timeout_us);

/* After CHILD_ENDED: what became of it, such as "exited with status 1". */
void child_describe_end(Child *child, char *text, size_t size);
