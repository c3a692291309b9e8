/* The log: one line a message, with a level. Until it is given a writer, messages go nowhere. Any
 * thread may write, and users' text may be passed as it is. */
#pragma once

enum {
    LOG_MESSAGE_SIZE = 1024
};

/* `message` is one line, with no control character in it. */
typedef void LogWriter(const char *level, const char *message);

/* Call it before starting threads. */
void log_set_writer(LogWriter *writer);

void log_message(const char *level, const char *format, ...) __attribute__((format(printf, 2, 3)));

#define log_info(...) log_message("info", __VA_ARGS__)
#define log_warning(...) log_message("warning", __VA_ARGS__)
#define log_error(...) log_message("error", __VA_ARGS__)
