/* The file behind --log: one line a message, with the time and a level. Until it is opened,
 * messages go nowhere. Any thread may write, and users' text may be passed as it is. */
#pragma once

#include "shared/base/error.h"

/* Appends to `path` from now on. Call it before starting threads; options_parse does. */
bool log_open(const char *path, Error *error);

void log_message(const char *level, const char *format, ...) __attribute__((format(printf, 2, 3)));

#define log_info(...) log_message("info", __VA_ARGS__)
#define log_warning(...) log_message("warning", __VA_ARGS__)
#define log_error(...) log_message("error", __VA_ARGS__)
