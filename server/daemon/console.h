/* What caveman-server prints while it serves. Nothing here waits for whoever reads it. */
#pragma once

#include "server/notice.h"
#include "shared/platform/spool.h"

typedef struct {
    bool json;
    Spool *out, *err;
    bool told_of_loss;
} Console;

bool console_open(Console *console, bool json, Error *error);

/* Delivers what it can, and says how much it could not. */
void console_close(Console *console);

/* One line for people, or nothing with --json. */
void console_text(Console *console, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* One line with --json, or else nothing. It releases `value`. */
void console_json(Console *console, json_t *value);

/* To stderr. */
void console_warn(Console *console, const char *text);

/* A NoticeHandler. */
void console_notice(void *context, const Notice *notice);

/* The link as a QR code, if a person is watching. */
void console_qr_code(Console *console, const char *link);
