/* Letters that the game draws itself. In the font, a full stop is a small plus, and G is C with one
 * pixel more, which will not do in an address or on a key. */
#pragma once

#include "client/draw/font.h"

/* Fills in the blank glyph of `glyph->code_point`, or returns false to leave it to the font. */
bool clear_letter_render(Glyph *glyph);
