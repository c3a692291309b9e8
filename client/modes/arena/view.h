/* How Versus and Survival look and sound. */
#pragma once

#include "client/modes/view.h"

extern const ModeView versus_view, survival_view;

extern const Painter arena_painter;
extern const ModeGuide versus_guide, survival_guide;
extern const EventSounds arena_sounds;
