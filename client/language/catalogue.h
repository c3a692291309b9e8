/* A .po file as the build packs it. The program has the English already, so a hash stands for it.
 *
 *   200 bytes  the plural form of each count; a larger one goes by its last two digits, as 1xx
 *   4 bytes    how many texts there are, low byte first
 *   4 each     a text's key: the hash of its context, its English and its form
 *   the rest   the texts in the same order, each with a zero after it
 */
#pragma once

#include "client/language/languages.h"
#include "shared/base/language.h"

/* What speaking a language needs of the host. Zeroed, the game speaks English. */
typedef struct {
    const char *preferred; /* by the user's system or browser, as for language_match */
    /* The packed catalogue, for the caller to free. NULL if it has not come yet: ask again. */
    void *(*load)(const Language *language, size_t *size);
} LanguageHost;

/* Takes over `bytes`. If they are no catalogue, the result translates nothing. */
Catalogue *catalogue_open(void *bytes, size_t size);

/* Takes NULL. */
void catalogue_close(Catalogue *catalogue);
