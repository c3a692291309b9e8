#include "shared/base/options.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "shared/base/log.h"
#include "shared/base/text.h"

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
