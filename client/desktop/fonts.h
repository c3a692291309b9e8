/* Glyphs from font files, through SDL2_ttf. */
#pragma once

#include "client/draw/font.h"
#include "shared/base/asset.h"
#include "shared/base/error.h"

/* Uses the first file of `built_in`, or a system monospace font if the list is empty. Letters
 * that it lacks come from the glyph folder, or else the system's fonts. Call fonts_close even if it
 * fails. */
bool fonts_open(GlyphSource *source, const AssetList *built_in, Error *error);
void fonts_close(GlyphSource *source);
