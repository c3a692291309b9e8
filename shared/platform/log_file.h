/* The file behind --log. */
#pragma once

#include <stdint.h>

#include "shared/base/error.h"

/* From now on the log is appended to `path`, with the time on each line. Logging never waits for
 * the file. */
bool log_open(const char *path, Error *error);

/* Writes what is left. The program's exit does this too. No other thread may be logging. */
void log_close(void);

/* How many lines the file could not take. */
int64_t log_lost(void);
