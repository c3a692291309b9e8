#include "shared/platform/log_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/log.h"
#include "shared/platform/files.h"
#include "shared/platform/time.h"

static File log_file = NO_FILE;

static void write_line(const char *level, const char *message) {
    int64_t now = platform_calendar_us();
    struct tm utc = platform_date_utc(now / US_PER_SECOND);
    char date[32];
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%S", &utc);

    /* One write for each line keeps threads and processes from mixing theirs. */
    char line[LOG_MESSAGE_SIZE + 128];
    int length = snprintf(line, sizeof line, "%s.%03dZ %.16s %s\n", date,
                          (int)(now % US_PER_SECOND / US_PER_MS), level, message);
    files_write_all(log_file, line, (size_t)length);
}

bool log_open(const char *path, Error *error) {
    File file = files_open_to_append(path);
    if (file == NO_FILE) {
        return error_set(error, "cannot open the log %s: %s", path, strerror(errno));
    }
    if (log_file != NO_FILE) {
        files_close(log_file);
    }
    log_file = file;
    log_set_writer(write_line);
    return true;
}
