/* Bits of drawing that several screens share, so that they look alike. */
#pragma once

#include "client/draw/ui.h"

#define COLOR_PLAIN COLOR_SAND
#define COLOR_QUIET COLOR_SILVER
#define COLOR_GOOD COLOR_LIME
#define COLOR_ALARM COLOR_CORAL

enum {
    SCREEN_CENTER = SCREEN_WIDTH / 2
};

/* `title` may be NULL. One too long for large letters gets small ones. */
void paint_titled_panel(Canvas *canvas, const Art *art, Rect panel, const char *title);

/* Wraps and centres text in the width of `column`, from `y` down. Returns its height; with a NULL
 * canvas it only measures. */
int paint_paragraph(Canvas *canvas, const Art *art, Rect column, int y, Color color,
                    const char *text);

void paint_rule(Canvas *canvas, int x, int y, int width);

/* A small triangle with its tip at (x, y), pointing left (-1) or right (1). */
void paint_arrow(Canvas *canvas, int x, int y, int direction, Color color);

/* Three dots that fill up in turn, padded so that centred text stays still. */
const char *paint_dots(float seconds);

typedef struct {
    char text[32];
} ClockText;

/* Ticks as "1:07". */
ClockText paint_clock(int ticks);

/* A day as "Mar 7". Months count from 0. */
ClockText paint_day(int month, int day);

/* Whole seconds, rounded up, for a countdown. */
int paint_seconds(int ticks);
