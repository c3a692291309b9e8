/* A screen that asks for one line of text: typed, pasted, or picked from a keyboard on screen. */
#pragma once

#include "client/screens/stack.h"

typedef struct {
    const char *title;
    const char *note; /* under the field, or NULL */
    const char *text; /* to begin with, or NULL. It is selected: typing replaces it */
    int max_letters;
    bool secret;
    /* Gets the text, without surrounding spaces, once the screen has closed. If it returns false,
     * the screen opens again and shows the problem. */
    bool (*done)(App *app, void *context, const char *text, Error *problem);
    void *context;
} TextPrompt;

void text_entry_open(App *app, const TextPrompt *prompt);
