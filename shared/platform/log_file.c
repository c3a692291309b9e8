#include "shared/platform/log_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "shared/base/log.h"
#include "shared/base/system_error.h"
#include "shared/platform/spool.h"
#include "shared/platform/time.h"

static File log_file;
static Spool *log_spool;

static void format_line(char *line, size_t size, const char *level, const char *message) {
    int64_t now = platform_calendar_us();
    struct tm utc = platform_date_utc(now / US_PER_SECOND);
    char date[32];
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%S", &utc);
    snprintf(line, size, "%s.%03dZ %.16s %s\n", date, (int)(now % US_PER_SECOND / US_PER_MS), level,
             message);
}

static void write_line(const char *level, const char *message) {
    char line[LOG_MESSAGE_SIZE + 128];
    format_line(line, sizeof line, level, message);
    spool_write(log_spool, line);
}

static void note_gap(char *line, size_t size, int64_t lost) {
    char message[64];
    snprintf(message, sizeof message, "lines lost here: %" PRId64, lost);
    format_line(line, size, "warning", message);
}

void log_close(void) {
    if (!log_spool) {
        return;
    }
    log_set_writer(NULL);
    int64_t lost = 0;
    if (spool_close(log_spool, &lost)) {
        files_close(log_file);
    }
    log_spool = NULL;
}

bool log_open(const char *path, Error *error) {
    File file = files_open_to_append(path);
    if (file == NO_FILE) {
        return system_error_set(error, errno, "cannot open the log %s", path);
    }
    log_close();
    log_file = file;
    log_spool = spool_open(file, note_gap);
    if (!log_spool) {
        files_close(file);
        return error_set(error, "cannot start a thread for the log; close some programs");
    }
    log_set_writer(write_line);
    atexit(log_close);
    return true;
}

int64_t log_lost(void) {
    return log_spool ? spool_lost(log_spool) : 0;
}
