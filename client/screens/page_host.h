/* What is different when the game is a page in a browser. Zeroed, it is a program. */
#pragma once

#include "client/screens/notifier.h"

typedef struct {
    bool is_page;       /* so there is nothing to quit */
    const char *server; /* the link of the server that it came from, or NULL */

    /* The user cannot reach the game's folders, so files are handed over. Each is given `context`,
     * and may be NULL. A file that the user picks comes later, through app_open_file. */
    void *context;
    void (*save_file)(void *context, const char *name, const void *bytes, size_t size);
    void (*ask_for_file)(void *context);
} PageHost;

/* Saves one of the game's own files for the user. */
void page_hand_over(const PageHost *page, const char *path, Notifier *notifier);
