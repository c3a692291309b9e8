/* snprintf for text that people read. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

/* Never cuts a letter in two, and takes a translation's reordered values ("%2$s beat %1$s") on
 * every system: Windows' snprintf does not. Values that are reordered must be strings or ints. */
void text_format(char *out, size_t size, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void text_vformat(char *out, size_t size, const char *format, va_list values)
    __attribute__((format(printf, 3, 0)));
