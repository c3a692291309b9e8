#include "shared/base/error.h"

#include <stdarg.h>

#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/base/text.h"

static void fill_in(char *out, const char *format, va_list values) {
    char raw[2 * ERROR_SIZE]; /* so a value may be the error's own text */
    text_vformat(raw, sizeof raw, format, values);
    text_defuse(out, ERROR_SIZE, raw);
}

void error_vformat(Error *error, const char *format, va_list values) {
    va_list again;
    va_copy(again, values);
    fill_in(error->shown, tr(format), again);
    va_end(again);
    fill_in(error->text, format, values);
}

void error_format(Error *error, const char *format, ...) {
    va_list values;
    va_start(values, format);
    error_vformat(error, format, values);
    va_end(values);
}

Error error_of(const char *english) {
    Error error;
    text_defuse(error.text, ERROR_SIZE, english);
    text_defuse(error.shown, ERROR_SIZE, tr(english));
    return error;
}

void error_join(Error *error, const char *joint, const Error *more) {
    Error first = *error;
    text_format(error->text, ERROR_SIZE, "%s%s%s", first.text, joint, more->text);
    text_format(error->shown, ERROR_SIZE, "%s%s%s", first.shown, joint, more->shown);
}

void error_add_cause(Error *error, const Error *cause) {
    error_join(error, ": ", cause);
}

void error_add_detail(Error *error, const char *english) {
    char raw[2 * ERROR_SIZE];
    text_format(raw, sizeof raw, "%s: %s", error->text, english);
    text_defuse(error->text, ERROR_SIZE, raw);
}
