/* The command line, and the exit codes and error lines that all the programs share. */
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
    OptionHandler *handle;
} Program;

/* Call this first in main. It makes stdout line-buffered, hands each option to the program and
 * opens the log. False means that all is said and the program should exit with `*code`. */
bool options_parse(const Program *program, int argc, char **argv, void *context, ExitCode *code);

/* Reads a whole number from `low` to `high`. */
bool options_int(const char *value, int low, int high, int *number, Error *error);
bool options_seed(const char *value, uint32_t *seed, Error *error);

/* Writes "program: message" to stderr and the log. */
void program_warn(const Program *program, const Error *error);

/* The same, for `return program_fail(...);` in main. Wrong usage also points to --help. */
ExitCode program_fail(const Program *program, ExitCode code, const Error *error);
