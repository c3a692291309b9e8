/* How a function says why it failed: one line, fit to show to the user. */
#pragma once

#include <stdbool.h>

typedef struct {
    char text[512];
} Error;

/* Formats the message, replacing control characters and broken UTF-8. */
void error_format(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The same as an expression that is false, for `return error_set(error, ...);`. */
#define error_set(...) (error_format(__VA_ARGS__), false)
