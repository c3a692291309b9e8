#include "shared/base/log.h"

#include <stdarg.h>
#include <stdio.h>

#include "shared/base/text.h"

/* A process has one log, as it has one stderr. */
static LogWriter *log_writer;

void log_set_writer(LogWriter *writer) {
    log_writer = writer;
}

void log_message(const char *level, const char *format, ...) {
    if (!log_writer) {
        return;
    }
    char raw[LOG_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    char message[sizeof raw];
    text_defuse(message, sizeof message, raw);
    log_writer(level, message);
}
