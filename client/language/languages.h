/* The languages that the game speaks: English, and one for each file in po/. */
#pragma once

#include <stdbool.h>

enum {
    LANGUAGE_CODE_SIZE = 16
};

typedef struct {
    const char *code; /* as on the web: "de", "zh-CN" */
    const char *name; /* in its own script */
    bool wide;        /* it has a glyph file of its own wide letters */
} Language;

/* The build writes these. English comes first. */
extern const Language languages[];
extern const int language_count;

/* The nearest to the first that the game speaks of `wanted`, or NULL. That is one name or several
 * with colons or commas between, as any system writes them: "de-AT", "zh_CN.UTF-8:en", or NULL. */
const Language *language_match(const char *wanted);

/* Japanese writes many Chinese letters in forms of its own. */
bool language_is_japanese(const Language *language);
