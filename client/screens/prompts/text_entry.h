/* A screen that asks for one line of text: typed, pasted, or picked from a keyboard on screen. */
#pragma once

#include "client/screens/screen.h"

typedef struct {
    const char *title;
    const char *note; /* under the field, or NULL */
    const char *text; /* to begin with, or NULL. It is selected: typing replaces it */
    int max_letters;
    bool secret;
    /* Gets the text, without surrounding spaces unless it is secret, once the screen has closed.
     * If it returns false, the screen opens again and shows the problem. */
    bool (*done)(ScreenContext *context, void *owner, const char *text, Error *problem);
    void *owner;
} TextPrompt;

void text_entry_open(ScreenContext *context, const TextPrompt *prompt);

/* For a host with a text field of its own. The first is NULL unless this screen is on top. */
const char *text_entry_text(const Stack *stack, bool *secret);
void text_entry_replace(ScreenContext *context, const char *text);
