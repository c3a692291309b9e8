/* Guessing which name a misspelt one was meant to be. */
#pragma once

#include "shared/base/error.h"

/* The name that `typed` is closest to, or NULL if it is near none. Near means the same but for
 * letter case, spaces and punctuation, a slip of the fingers, or being cut short. */
const char *spelling_nearest(const char *typed, const char *const *names, int count);

/* Whether they differ only in letter case, spaces and punctuation. */
bool spelling_is_same(const char *a, const char *b);

typedef struct {
    char text[96];
} SpellingHint;

/* ` (did you mean "NAME"?)`, to put in a message; empty if it is near none. */
SpellingHint spelling_hint(const char *typed, const char *const *names, int count);

/* Adds the same to an error. */
void spelling_add_hint(Error *error, const char *typed, const char *const *names, int count);
