/* Laying out and drawing UTF-8. Control characters are left out. */
#pragma once

#include "client/draw/canvas.h"
#include "client/draw/font.h"

enum {
    TEXT_HEIGHT = 10,      /* of Latin letters; Chinese ones reach a pixel above and below */
    TEXT_LINE_HEIGHT = 12, /* keeps lines of any script apart */
    TEXT_LETTER_WIDTH = 6, /* of Latin letters; Chinese ones are twice as wide */
};

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTER,
    ALIGN_RIGHT,
} Align;

typedef struct {
    Color color;
    Color lower;   /* if set, the colour of the lower half of each letter */
    Color outline; /* if set, one pixel all round */
    Align align;   /* which part of the text stands at x */
    int scale;     /* a whole number; 0 means 1 */
    int max_width; /* in pixels: longer text ends in an ellipsis. 0 means no limit */
} TextStyle;

/* A line that is about to be drawn. */
typedef struct {
    const char *text;        /* all that was asked for */
    const char *start, *end; /* the part of it on this line */
    int x, y;                /* of its top left */
    int excess;              /* pixels by which it is too long, and so ends in an ellipsis */
    TextStyle style;
} TextLine;

/* For the test of every screen: `watch` is called before each line is drawn, and again after. NULL
 * stops that. */
void text_watch(void (*watch)(const Canvas *canvas, Font *font, const TextLine *line, bool drawn));

/* In pixels, at scale 1. */
int text_width(Font *font, const char *text);

/* TEXT_HEIGHT, or TEXT_LINE_HEIGHT if it has a Chinese or Japanese letter. */
int text_height(const char *text);

/* Draws one line with its top at y, and returns its width. */
int text_draw(Canvas *canvas, Font *font, int x, int y, TextStyle style, const char *text);

/* The same for formatted text, which is cut at 511 bytes. */
int text_print(Canvas *canvas, Font *font, int x, int y, TextStyle style, const char *format, ...)
    __attribute__((format(printf, 6, 7)));

/* Breaks text into lines of at most `style.max_width`: at newlines, at spaces, between Chinese or
 * Japanese letters, or inside a word that is too long. Returns the height. With a NULL canvas it
 * only measures. */
int text_wrap(Canvas *canvas, Font *font, int x, int y, TextStyle style, const char *text);
