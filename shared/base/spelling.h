/* Guessing which name a misspelt one was meant to be. */
#pragma once

#include "shared/base/error.h"

/* The name that `typed` is closest to, or NULL if it is near none. Near means the same but for
 * letter case, spaces and punctuation, a slip of the fingers, or being cut short. */
const char *spelling_nearest(const char *typed, const char *const *names, int count);

/* Whether they differ only in letter case, spaces and punctuation. */
bool spelling_is_same(const char *a, const char *b);

/* Adds ` (did you mean "NAME"?)` to an error. False, and adds nothing, if it is near none. */
bool spelling_add_hint(Error *error, const char *typed, const char *const *names, int count);
