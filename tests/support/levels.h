/* Levels that a test needs to be sound. Each fails the test with the reader's own message. */
#pragma once

#include "shared/rules/level.h"

/* The caller frees both. */
Level *levels_open(const char *name_or_path);
Level *levels_parse(const char *text, const char *origin);
