/* A message, or a question with two answers. */
#pragma once

#include "client/screens/screen.h"

/* Tells of a problem, until it is dismissed. The text is copied. */
void dialog_tell(ScreenContext *context, const char *title, const char *text);

/* Asks whether to do `action`, and calls `yes` once the dialog has closed. */
void dialog_ask(ScreenContext *context, const char *title, const char *text, const char *action,
                void (*yes)(ScreenContext *context));
