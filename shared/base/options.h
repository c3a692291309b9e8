/* What a command line is made of, and the exit codes and error lines that all the programs share.
 */
#pragma once

#include <stdint.h>

#include "shared/base/error.h"

typedef enum {
    EXIT_DONE,
    EXIT_FAILED,
    EXIT_USAGE,
    EXIT_NOT_JOINED,
    EXIT_OTHER_RULES, /* a replay cannot be verified by this build */
} ExitCode;

enum {
    MORE_OPTIONS_MAX = 32
};

typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* what --help calls its value, such as "N"; NULL if it takes none */
    const char *help;
} Option;

/* Takes one option. `value` points into argv, or is NULL if the option takes none. An argument
 * that is no option has the name "". False means wrong usage; the error is shown after the
 * option's name, so it need only say what was expected. */
typedef bool OptionHandler(void *context, const char *name, const char *value, Error *error);

typedef struct {
    const char *name;      /* "caveman-bot" */
    const char *arguments; /* for the usage line, such as "ADDRESS"; NULL if it takes none */
    const char *summary;   /* shown under the usage line */
    const Option *options; /* besides --help, --version and --log, which every program has */
    int option_count;
    /* Lists options that only the running program knows, and returns how many. May be NULL. */
    int (*more_options)(Option rows[MORE_OPTIONS_MAX]);
    const char *more_prefix; /* goes before their help; may be NULL */
    OptionHandler *handle;
} Program;

/* Reads a whole number from `low` to `high`. */
bool options_int(const char *value, int low, int high, int *number, Error *error);
bool options_seed(const char *value, uint32_t *seed, Error *error);

/* Writes "program: message" to stderr and the log. */
void program_warn(const Program *program, const Error *error);

/* The same, for `return program_fail(...);` in main. Wrong usage also points to --help. */
ExitCode program_fail(const Program *program, ExitCode code, const Error *error);
