/* A command running under the system's shell, with pipes to its stdin and from its stdout. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "shared/base/error.h"

enum {
    PROCESS_FINISH_MS = 600, /* to notice that its stdin is closed, and save its work */
    PROCESS_DIE_MS = 200,
};

typedef struct Process Process;

/* These four keep the promises of their namesakes in child.h. */
Process *process_start(const char *command, Error *error);
void process_stop(Process *process);
void process_wait(const Process *process, int64_t timeout_us);
void process_describe_end(Process *process, char *text, size_t size);

/* Never waits, and returns how many bytes it took. */
size_t process_write(Process *process, const char *bytes, size_t size);

/* Never waits, and adds the number of bytes read to `*size`. False if no more will ever come. */
bool process_read(Process *process, char *bytes, size_t capacity, size_t *size);
