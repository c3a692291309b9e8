/* From JSON as people write it to JSON as the standard has it. Only json_read.c needs this. */
#pragma once

#include "shared/base/error.h"

/* The strict form of `text`, line for line, for the caller to free. NULL, with the mistake in plain
 * words, if its structure is wrong. With `mixed_quotes`, a curly quote may close a straight one. */
char *json_tidy(const char *text, bool mixed_quotes, const char *origin, Error *error);
