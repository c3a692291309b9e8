/* Which language the game speaks just now. On a page, one that is chosen takes a moment to come. */
#pragma once

#include "client/draw/font.h"
#include "client/language/catalogue.h"

typedef struct {
    LanguageHost host;
    const Language *language;
    const Catalogue *catalogue; /* NULL for English */
    Catalogue **opened;         /* one for each language, kept since screens may point into them */
} Translation;

/* It starts in English. */
Translation translation_make(LanguageHost host);
void translation_free(Translation *translation);

/* Changes to `wanted` if the host has it, and puts `catalogue` in force on this thread. */
void translation_follow(Translation *translation, const Language *wanted, Font *font);
