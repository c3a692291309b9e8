/* What can be taken away from a finished match: a clip, and a friend's level. A result's usual
 * strip of hints is full, so these have one of their own. */
#pragma once

#include "client/screens/screen.h"

enum {
    KEEPSAKES_HEIGHT = 14
};

typedef struct {
    bool level_is_new;
    int top; /* where they were last drawn */
} Keepsakes;

/* This reads files, so call it once, as the result opens. */
Keepsakes keepsakes_find(const ScreenContext *context);

/* False if the command is for none of them. */
bool keepsakes_command(ScreenContext *context, Keepsakes *keepsakes, Command command);

void keepsakes_draw(ScreenContext *context, Keepsakes *keepsakes, int top);
