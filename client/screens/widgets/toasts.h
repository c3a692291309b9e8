/* Short messages that show for a while over any screen, one after the other. */
#pragma once

#include "client/draw/art.h"

enum {
    TOASTS_MAX = 8
};

typedef struct {
    Error message;
    bool warning;
} Toast;

/* Starts zeroed. */
typedef struct {
    Toast items[TOASTS_MAX]; /* the first is showing */
    int count;
    float shown_seconds;
} Toasts;

/* False if the same message is waiting or showing already. Plain news gives way to what comes
 * next; a warning has its full time, unless the queue overflows. */
bool toasts_add(Toasts *toasts, const Error *message, bool warning);

/* Forgets the plain news, but not the warnings. */
void toasts_drop_news(Toasts *toasts);

/* Of the one that is showing, or 0. */
int toasts_height(const Art *art, const Toasts *toasts);

/* Give it the time for which they could be seen. */
void toasts_advance(Toasts *toasts, float seconds);

/* Draws the first, with its lower edge at `bottom`. */
void toasts_draw(Canvas *canvas, const Art *art, const Toasts *toasts, int bottom);
