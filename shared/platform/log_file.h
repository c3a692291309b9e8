/* The file behind --log. */
#pragma once

#include "shared/base/error.h"

/* From now on the log is appended to `path`, with the time on each line. */
bool log_open(const char *path, Error *error);
