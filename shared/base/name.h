/* Telling players apart by their names. */
#pragma once

#include "shared/base/text.h"

/* Whether it has a letter that leaves a mark on the screen. */
bool name_is_visible(const char *name);

/* Whether they differ only in ASCII letter case, spaces and letters that leave no mark. */
bool names_look_alike(const char *a, const char *b);

/* The name, cut so that a space and the number fit after it. 0 adds nothing. */
void name_with_number(char out[NAME_SIZE], const char *name, int number);
