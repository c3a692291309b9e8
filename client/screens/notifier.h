/* Telling the user something without opening a screen. */
#pragma once

#include "client/audio/audio.h"
#include "client/screens/widgets/toasts.h"

typedef struct {
    Toasts toasts;
    Audio *audio; /* or NULL */
} Notifier;

/* Shows a line of news for a moment. */
void notify(Notifier *notifier, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Shows a problem for long enough to read it, and writes it to stderr and the log. */
void notify_warning(Notifier *notifier, const Error *warning);

/* Only writes it, for a problem that gets a dialog. */
void notify_log(const Error *problem);
