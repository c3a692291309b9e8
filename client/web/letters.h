/* The page's letters and translations. It has those of English, and fetches the rest as needed. */
#pragma once

#include "client/draw/font.h"
#include "client/language/catalogue.h"

/* From the desktop's own fonts, and from the browser for any letter that those lack. */
GlyphSource web_glyphs(void);

/* `preferred` must outlive the app. */
LanguageHost web_languages(const char *preferred);
