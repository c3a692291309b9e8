/* How a function says why it failed: one line, fit to show to the user. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>

enum {
    ERROR_SIZE = 512
};

typedef struct {
    char text[ERROR_SIZE];  /* in English, for the log and stderr */
    char shown[ERROR_SIZE]; /* in the language in force when it was made, for a player */
} Error;

/* Formats the message and its translation, replacing control characters and broken UTF-8. */
void error_format(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

void error_vformat(Error *error, const char *format, va_list values)
    __attribute__((format(printf, 2, 0)));

/* For a message with no values. */
Error error_of(const char *english);

/* Adds `joint` and another message, in both languages. */
void error_join(Error *error, const char *joint, const Error *more);

/* Adds ": " and what caused it. */
void error_add_cause(Error *error, const Error *cause);

/* Adds a library's own words, which are in English, for the log and stderr alone. */
void error_add_detail(Error *error, const char *english);

/* error_format as an expression that is false, for `return error_set(error, ...);`. */
#define error_set(...) (error_format(__VA_ARGS__), false)
