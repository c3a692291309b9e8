#include "shared/base/log.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "shared/base/files.h"
#include "shared/base/text.h"

/* A process has one log, as it has one stderr. */
static int log_file = -1;

bool log_open(const char *path, Error *error) {
    /* Non-blocking, so that a pipe that nobody reads cannot hold up a match. */
    int file = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NONBLOCK, 0666);
    if (file < 0) {
        return error_set(error, "cannot open the log %s: %s", path, strerror(errno));
    }
    if (log_file >= 0) {
        close(log_file);
    }
    log_file = file;
    return true;
}

void log_message(const char *level, const char *format, ...) {
    if (log_file < 0) {
        return;
    }
    char raw[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    char message[sizeof raw];
    text_defuse(message, sizeof message, raw);

    struct timespec now;
    struct tm utc;
    char date[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));

    /* One appending write for each line keeps threads and processes from mixing theirs. */
    char line[sizeof message + 128];
    int length = snprintf(line, sizeof line, "%s.%03dZ %.16s %s\n", date,
                          (int)(now.tv_nsec / 1000000), level, message);
    files_write_all(log_file, line, (size_t)length);
}
