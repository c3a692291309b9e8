/* How Village looks and sounds. */
#pragma once

#include "client/modes/view.h"

extern const ModeView village_view;

extern const Painter village_painter;
extern const ModeGuide village_guide;
extern const EventSounds village_sounds;
extern const Pointing village_pointing;
extern const Editing village_editing;
