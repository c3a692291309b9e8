/* Watches the text of a frame being drawn, and notes what a reader would find wrong with it. */
#pragma once

#include "client/draw/text.h"
#include "client/language/languages.h"

typedef enum {
    MISPRINT_GLYPH,        /* the font has no such letter */
    MISPRINT_CLIPPED,      /* it ends in an ellipsis, or off the screen */
    MISPRINT_SPILLS,       /* it crosses the edge of its panel or button */
    MISPRINT_OVERLAPS,     /* it lies on other text */
    MISPRINT_COVERED,      /* something drawn later hides part of it */
    MISPRINT_UNTRANSLATED, /* a word in it is neither the catalogue's nor a user's */
    MISPRINT_KINDS
} Misprint;

/* There is one proofreader. `users_words` are those that need no translation. */
void proofreader_open(const Language *language, const char *users_words);
void proofreader_close(void);

/* For a player whose name begins with one of the game's own words, until it is given NULL. */
void proofreader_expect_name(const char *name);

/* Call these around the drawing of a frame. Each misprint is printed once, with `place`. In a
 * `layered` frame, things such as news are meant to lie on top of text. */
void proofreader_begin(const char *place, bool layered);
void proofreader_end(const Canvas *canvas);

/* How many different ones it has found since it was opened. */
int proofreader_count(Misprint kind);
