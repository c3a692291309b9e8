#include "shared/base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "shared/base/text.h"

void error_format(Error *error, const char *format, ...) {
    char raw[2 * sizeof error->text]; /* so an argument may be the error's own text */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    text_defuse(error->text, sizeof error->text, raw);
}
