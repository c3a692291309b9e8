#include "shared/platform/child.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/native/process.h"

struct Child {
    Process *process;

    char *unsent;
    size_t unsent_start, unsent_end;

    char received[CHILD_LINE_MAX_BYTES + 1];
    size_t received_size;
    size_t handed_over; /* the bytes of the line last returned */

    bool limits_errors;
    size_t errors_size;
};

Child *child_start(const char *command, bool limit_errors, Error *error) {
    Process *process = process_start(command, limit_errors, error);
    if (!process) {
        return NULL;
    }
    Child *child = memory_alloc(1, sizeof *child);
    child->process = process;
    child->limits_errors = limit_errors;
    return child;
}

/* False once there have been too many. */
static bool pass_on_errors(Child *child) {
    while (child->limits_errors && child->errors_size <= CHILD_ERRORS_MAX_BYTES) {
        char bytes[4096];
        size_t size = 0;
        process_read(child->process, PROCESS_STDERR, bytes, sizeof bytes, &size);
        if (size == 0) {
            break;
        }
        if (child->errors_size < CHILD_ERRORS_SHOWN_BYTES) {
            fwrite(bytes, 1, size, stderr);
            if (child->errors_size + size >= CHILD_ERRORS_SHOWN_BYTES) {
                fputs("\n(the rest of this program's stderr is not shown)\n", stderr);
            }
        }
        child->errors_size += size;
    }
    return child->errors_size <= CHILD_ERRORS_MAX_BYTES;
}

void child_stop(Child *child) {
    process_stop(child->process);
    pass_on_errors(child);
    process_free(child->process);
    free(child->unsent);
    free(child);
}

/* True once nothing is left to send. */
static bool send_more(Child *child) {
    size_t left = child->unsent_end - child->unsent_start;
    if (left > 0) {
        child->unsent_start +=
            process_write(child->process, child->unsent + child->unsent_start, left);
    }
    return child->unsent_start == child->unsent_end;
}

void child_send(Child *child, const char *line) {
    if (send_more(child)) {
        size_t size = strlen(line) + 2;
        child->unsent = memory_resize(child->unsent, size, 1);
        child->unsent_start = 0;
        child->unsent_end = (size_t)snprintf(child->unsent, size, "%s\n", line);
        send_more(child);
    }
}

/* Adds to what has been received. False if no more will ever come. */
static bool receive_more(Child *child) {
    return process_read(child->process, PROCESS_STDOUT, child->received + child->received_size,
                        CHILD_LINE_MAX_BYTES - child->received_size, &child->received_size);
}

ChildNews child_receive(Child *child, const char **line, size_t *size) {
    send_more(child);
    child->received_size -= child->handed_over;
    memmove(child->received, child->received + child->handed_over, child->received_size);
    child->handed_over = 0;

    bool open = memchr(child->received, '\n', child->received_size) || receive_more(child);
    if (!pass_on_errors(child)) {
        return CHILD_FLOODS;
    }
    const char *newline = memchr(child->received, '\n', child->received_size);
    if (!newline && open && child->received_size < CHILD_LINE_MAX_BYTES) {
        return CHILD_SILENT;
    }
    if (child->received_size == 0) {
        return CHILD_ENDED;
    }
    *line = child->received;
    *size = newline ? (size_t)(newline - child->received) : child->received_size;
    child->received[*size] = '\0';
    child->handed_over = *size + (newline != NULL);
    return CHILD_LINE;
}

void child_wait(const Child *child, int64_t timeout_us) {
    process_wait(child->process, timeout_us);
}

void child_describe_end(Child *child, char *text, size_t size) {
    process_describe_end(child->process, text, size);
}
