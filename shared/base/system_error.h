/* Errors that the system caused. strerror would give its reason in English alone. */
#pragma once

#include <errno.h>

#include "shared/base/error.h"

/* The reason that an errno stands for. A rare one is strerror's, and is not translated. */
Error system_reason(int cause);

/* Formats what could not be done, and adds ": " and that reason. Leaves errno as it was. */
void system_error_format(Error *error, int cause, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* The same as an expression that is false. */
#define system_error_set(...) (system_error_format(__VA_ARGS__), false)
