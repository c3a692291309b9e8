#include "server/daemon/console.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "shared/base/log.h"
#include "shared/base/qr.h"
#include "shared/platform/system.h"

enum {
    LINE_SIZE = 8192 /* the longest is the standings of a cup, with every letter escaped */
};

static void note_text_gap(char *line, size_t size, int64_t lost) {
    snprintf(line, size, "lines lost here: %" PRId64 "\n", lost);
}

static void note_json_gap(char *line, size_t size, int64_t lost) {
    snprintf(line, size, "{\"event\":\"lost\",\"lines\":%" PRId64 "}\n", lost);
}

bool console_open(Console *console, bool json, Error *error) {
    *console = (Console){.json = json, .err = spool_open(STANDARD_ERROR, note_text_gap)};
    if (console->err) {
        console->out = spool_open(STANDARD_OUTPUT, json ? note_json_gap : note_text_gap);
        if (console->out) {
            return true;
        }
        spool_close(console->err, &(int64_t){0});
    }
    return error_set(error, "cannot start a thread; close some programs");
}

void console_warn(Console *console, const char *text) {
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "caveman-server: %s\n", text);
    spool_write(console->err, line);
}

static void report_loss(Console *console, const char *text) {
    console_warn(console, text);
    log_warning("%s", text);
}

void console_close(Console *console) {
    int64_t lost = 0;
    spool_close(console->out, &lost);
    if (lost > 0) {
        char text[64];
        snprintf(text, sizeof text, "lines of output lost: %" PRId64, lost);
        report_loss(console, text);
    }
    spool_close(console->err, &lost);
    if (lost > 0) {
        log_warning("lines of stderr lost: %" PRId64, lost);
    }
}

/* `line` has room for the newline. */
static void print(Console *console, char *line, size_t length) {
    memcpy(line + length, "\n", 2);
    spool_write(console->out, line);
    if (!console->told_of_loss && spool_lost(console->out) > 0) {
        console->told_of_loss = true;
        report_loss(console, "the output is full, unread or closed, so lines are being lost");
    }
}

void console_text(Console *console, const char *format, ...) {
    if (!console->json) {
        char line[LINE_SIZE + 2];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(line, LINE_SIZE, format, arguments);
        va_end(arguments);
        print(console, line, strlen(line));
    }
}

void console_json(Console *console, json_t *value) {
    char line[LINE_SIZE + 2];
    size_t length = console->json ? json_dumpb(value, line, LINE_SIZE, JSON_COMPACT) : 0;
    if (length > 0 && length <= LINE_SIZE) {
        print(console, line, length);
    }
    json_decref(value);
}

void console_notice(void *context, const Notice *notice) {
    Console *console = context;
    char text[sizeof(Error)];
    notice_text(notice, text, sizeof text);
    if (notice->kind == NOTICE_WARNING) {
        console_warn(console, text);
    } else if (console->json) {
        console_json(console, notice_json(notice));
    } else {
        console_text(console, "%s", text);
    }
}

/* Two rows of modules to a line, black on white whatever the terminal's own colours. */
void console_qr_code(Console *console, const char *link) {
    static const char *const blocks[2][2] = {{" ", "\u2584"}, {"\u2580", "\u2588"}};
    if (!platform_output_is_terminal()) {
        return;
    }
    QrCode code = qr_make(link);
    for (int y = -QR_MARGIN; y < code.side + QR_MARGIN; y += 2) {
        char row[LINE_SIZE / 2];
        size_t length = 0;
        for (int x = -QR_MARGIN; x < code.side + QR_MARGIN; x++) {
            const char *block = blocks[qr_is_dark(&code, x, y)][qr_is_dark(&code, x, y + 1)];
            length += (size_t)snprintf(row + length, sizeof row - length, "%s", block);
        }
        console_text(console, "\033[30;107m%s\033[0m", row);
    }
}
