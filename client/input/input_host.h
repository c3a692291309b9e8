/* What input needs of its host, besides events. */
#pragma once

#include "client/input/key.h"

/* Any function may be NULL. Each is given `context`, and text that it returns holds until the next
 * call. */
typedef struct {
    void *context;
    /* What is printed on the key in the user's own layout; "" if that is not known. */
    const char *(*key_cap)(void *context, Key key);
    const char *(*clipboard)(void *context);
    void (*copy)(void *context, const char *text); /* to the clipboard */
    /* `pad` is as in an InputEvent, and `strength` is from 0 to 1. */
    void (*rumble)(void *context, int pad, float strength, int milliseconds);
} InputHost;

/* Any bytes at all; "" if there are none. */
static inline const char *input_host_clipboard(const InputHost *host) {
    return host->clipboard ? host->clipboard(host->context) : "";
}
