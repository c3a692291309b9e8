#include "shared/platform/command_line.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/log.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/base/spelling.h"
#include "shared/base/version.h"
#include "shared/platform/log_file.h"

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
    Option *rows;
    int row_count;
    void *context;
    const char *log_path;
    bool answered; /* --help or --version */
    Error error;
} Parser;

static void list_rows(Parser *parser) {
    const Program *program = parser->program;
    Option *rows = parser->rows = memory_alloc(
        (size_t)program->option_count + MORE_OPTIONS_MAX + COUNT_OF(common_options), sizeof *rows);
    memcpy(rows, program->options, (size_t)program->option_count * sizeof *rows);
    int count = program->option_count;
    count += program->more_options ? program->more_options(&rows[count]) : 0;
    memcpy(&rows[count], common_options, sizeof common_options);
    parser->row_count = count + COUNT_OF(common_options);
}

static void print_help(const Parser *parser) {
    const Program *program = parser->program;
    printf("Usage: %s [OPTIONS]%s%s\n%s\n\nOptions:\n", program->name,
           program->arguments ? " " : "", program->arguments ? program->arguments : "",
           program->summary);
    for (int i = 0; i < parser->row_count; i++) {
        const Option *row = &parser->rows[i];
        bool more = i >= program->option_count && i < parser->row_count - COUNT_OF(common_options);
        char form[64];
        snprintf(form, sizeof form, "--%s %s", row->name, row->value ? row->value : "");
        printf("  %-20s %s%s\n", form, more && program->more_prefix ? program->more_prefix : "",
               row->help);
    }
}

static bool take_option(Parser *parser, const char *name, const char *value) {
    if (strcmp(name, "help") == 0) {
        print_help(parser);
        parser->answered = true;
    } else if (strcmp(name, "version") == 0) {
        printf("%s %s\n", parser->program->name, build_version);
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

static void hint_at_option(Parser *parser, const char *typed) {
    const char **names = memory_alloc((size_t)parser->row_count, sizeof *names);
    for (int i = 0; i < parser->row_count; i++) {
        names[i] = parser->rows[i].name;
    }
    spelling_add_hint(&parser->error, typed, names, parser->row_count);
    free(names);
}

static bool explain_refusal(Parser *parser, const char *typed) {
    if (optopt < FIRST_OPTION_CODE) {
        error_format(&parser->error, "unknown option '%s'", typed);
        hint_at_option(parser, typed);
        return false;
    }
    const Option *row = &parser->rows[optopt - FIRST_OPTION_CODE];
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
    Parser parser = {.program = program, .context = context};
    list_rows(&parser);
    struct option *rows = memory_alloc((size_t)parser.row_count + 1, sizeof *rows);
    for (int i = 0; i < parser.row_count; i++) {
        const Option *row = &parser.rows[i];
        rows[i] = (struct option){row->name, row->value ? required_argument : no_argument, NULL,
                                  FIRST_OPTION_CODE + i};
    }
    bool understood = take_all(&parser, argc, argv, rows);
    free(rows);
    free(parser.rows);

    *code = understood ? EXIT_DONE : program_fail(program, EXIT_USAGE, &parser.error);
    if (!understood || parser.answered) {
        return false;
    }
    if (parser.log_path && !log_open(parser.log_path, &parser.error)) {
        *code = program_fail(program, EXIT_FAILED, &parser.error);
        return false;
    }
    log_info("%s %s started", program->name, build_version);
    return true;
}
