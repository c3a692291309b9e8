/* The catalogues that are compiled in. The page has none, and fetches the one that it needs. */
#pragma once

#include "client/language/catalogue.h"

/* For LanguageHost's `load`. */
void *built_in_catalogue(const Language *language, size_t *size);
