/* The control socket. A caller sends one line, and gets one line of JSON back. A thread of its own
 * deals with the callers, so the tick sees only whole commands, one at a time. */
#pragma once

#include <jansson.h>

#include "shared/base/error.h"
#include "shared/platform/socket.h"

enum {
    CONTROL_LINE_SIZE = 1024
};

typedef struct Control Control;

/* It keeps `path`. NULL on failure. */
Control *control_open(const char *path, Error *error);
void control_close(Control *control);

/* Can be read while a command waits. */
Socket control_socket(const Control *control);

/* The command that waits, or NULL. It makes no call to the system, so ask on every tick. */
const char *control_command(Control *control);

/* Takes over the answer to that command. */
void control_answer(Control *control, json_t *answer);

/* The caller's side. Returns the answer, for the caller to release, or NULL if none came. */
json_t *control_send(const char *path, const char *command, Error *error);
