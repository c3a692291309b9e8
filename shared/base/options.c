#include "shared/base/options.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/log.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/base/text.h"

static const Option common_options[] = {
    {"log", "FILE", "append a log to FILE"},
    {"help", NULL, "show this help"},
    {"version", NULL, "show the version"},
};

enum {
    ARGUMENT_CODE = 1,      /* what getopt_long returns for an argument that is no option */
    FIRST_OPTION_CODE = 256 /* and for the first row, clear of all short options */
};

typedef struct {
    const Program *program;
    void *context;
    const char *log_path;
    bool answered; /* --help or --version */
    Error error;
} Parser;

static int row_count(const Program *program) {
    return program->option_count + COUNT_OF(common_options);
}

static const Option *row_at(const Program *program, int index) {
    return index < program->option_count ? &program->options[index]
                                         : &common_options[index - program->option_count];
}

static void print_help(const Program *program) {
    printf("Usage: %s [OPTIONS]%s%s\n%s\n\nOptions:\n", program->name,
           program->arguments ? " " : "", program->arguments ? program->arguments : "",
           program->summary);
    for (int i = 0; i < row_count(program); i++) {
        const Option *row = row_at(program, i);
        char form[64];
        snprintf(form, sizeof form, "--%s %s", row->name, row->value ? row->value : "");
        printf("  %-20s %s\n", form, row->help);
    }
}

static bool take_option(Parser *parser, const char *name, const char *value) {
    if (strcmp(name, "help") == 0) {
        print_help(parser->program);
        parser->answered = true;
    } else if (strcmp(name, "version") == 0) {
        printf("%s %s\n", parser->program->name, CAVEMAN_VERSION);
        parser->answered = true;
    } else if (strcmp(name, "log") == 0) {
        parser->log_path = value;
    } else if (!parser->program->handle(parser->context, name, value, &parser->error)) {
        return error_set(&parser->error, "--%s: %s", name, parser->error.text);
    }
    return true;
}

static bool take_argument(Parser *parser, const char *argument) {
    if (!parser->program->arguments) {
        return error_set(&parser->error, "unexpected argument '%s'", argument);
    }
    return parser->program->handle(parser->context, "", argument, &parser->error);
}

static bool explain_refusal(Parser *parser, const char *typed) {
    if (optopt < FIRST_OPTION_CODE) {
        return error_set(&parser->error, "unknown option '%s'", typed);
    }
    const Option *row = row_at(parser->program, optopt - FIRST_OPTION_CODE);
    if (row->value) {
        return error_set(&parser->error, "--%s needs a value: --%s %s", row->name, row->name,
                         row->value);
    }
    return error_set(&parser->error, "--%s takes no value", row->name);
}

static bool take_all(Parser *parser, int argc, char **argv, const struct option *rows) {
    opterr = 0;
    optind = 0; /* start afresh */
    while (!parser->answered) {
        int position = max_int(optind, 1);
        int code = getopt_long(argc, argv, "-h", rows, NULL);
        if (code == -1) {
            break;
        }
        bool taken = false;
        if (code == ARGUMENT_CODE) {
            taken = take_argument(parser, optarg);
        } else if (code == 'h') {
            taken = take_option(parser, "help", NULL);
        } else if (code >= FIRST_OPTION_CODE) {
            taken = take_option(parser, rows[code - FIRST_OPTION_CODE].name, optarg);
        } else {
            taken = explain_refusal(parser, argv[position]);
        }
        if (!taken) {
            return false;
        }
    }
    for (int i = optind; i < argc && !parser->answered; i++) { /* those after "--" */
        if (!take_argument(parser, argv[i])) {
            return false;
        }
    }
    return true;
}

bool options_parse(const Program *program, int argc, char **argv, void *context, ExitCode *code) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    struct option *rows = memory_alloc((size_t)row_count(program) + 1, sizeof *rows);
    for (int i = 0; i < row_count(program); i++) {
        const Option *row = row_at(program, i);
        rows[i] = (struct option){row->name, row->value ? required_argument : no_argument, NULL,
                                  FIRST_OPTION_CODE + i};
    }
    Parser parser = {.program = program, .context = context};
    bool understood = take_all(&parser, argc, argv, rows);
    free(rows);

    *code = understood ? EXIT_DONE : program_fail(program, EXIT_USAGE, &parser.error);
    if (!understood || parser.answered) {
        return false;
    }
    if (parser.log_path && !log_open(parser.log_path, &parser.error)) {
        *code = program_fail(program, EXIT_FAILED, &parser.error);
        return false;
    }
    log_info("%s %s started", program->name, CAVEMAN_VERSION);
    return true;
}

static bool read_in_range(const char *value, int64_t low, int64_t high, int64_t *number,
                          Error *error) {
    char digits[32];
    if (text_trim(digits, sizeof digits, value) && digits[0]) {
        char *end = NULL;
        errno = 0;
        *number = strtoll(digits, &end, 10);
        if (errno == 0 && *end == '\0' && *number >= low && *number <= high) {
            return true;
        }
    }
    return error_set(error, "expected a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                     low, high, value);
}

bool options_int(const char *value, int low, int high, int *number, Error *error) {
    int64_t wide = 0;
    if (!read_in_range(value, low, high, &wide, error)) {
        return false;
    }
    *number = (int)wide;
    return true;
}

bool options_seed(const char *value, uint32_t *seed, Error *error) {
    int64_t wide = 0;
    if (!read_in_range(value, 0, UINT32_MAX, &wide, error)) {
        return false;
    }
    *seed = (uint32_t)wide;
    return true;
}

void program_warn(const Program *program, const Error *error) {
    fprintf(stderr, "%s: %s\n", program->name, error->text);
    log_warning("%s", error->text);
}

ExitCode program_fail(const Program *program, ExitCode code, const Error *error) {
    fprintf(stderr, "%s: %s%s\n", program->name, error->text,
            code == EXIT_USAGE ? " (see --help)" : "");
    log_error("%s", error->text);
    return code;
}
