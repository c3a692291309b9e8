/* Letters from the desktop's own font, and from the browser for any that it lacks. */
#pragma once

#include "client/draw/font.h"

GlyphSource glyphs_source(void);
