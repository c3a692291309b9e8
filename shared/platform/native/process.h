/* A command running under the system's shell, with pipes to and from it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "shared/base/error.h"

enum {
    PROCESS_FINISH_MS = 600, /* to notice that its stdin is closed, and save its work */
    PROCESS_DIE_MS = 200,
};

typedef struct Process Process;

typedef enum {
    PROCESS_STDOUT,
    PROCESS_STDERR,
    PROCESS_OUTPUT_COUNT
} ProcessOutput;

/* Unless `pipe_errors`, it shares our stderr. NULL on failure. */
Process *process_start(const char *command, bool pipe_errors, Error *error);

/* After process_stop, and whatever reading is left to do. */
void process_free(Process *process);

/* These three keep the promises of their namesakes in child.h. */
void process_stop(Process *process);
void process_wait(const Process *process, int64_t timeout_us);
void process_describe_end(Process *process, char *text, size_t size);

/* Never waits, and returns how many bytes it took. */
size_t process_write(Process *process, const char *bytes, size_t size);

/* Never waits, and adds the number of bytes read to `*size`. False if no more will ever come. */
bool process_read(Process *process, ProcessOutput output, char *bytes, size_t capacity,
                  size_t *size);
