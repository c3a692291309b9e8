/* How Versus, Survival and the Journey look and sound. */
#pragma once

#include "client/modes/view.h"

extern const ModeView versus_view, survival_view, journey_view;

extern const Painter arena_painter;
extern const ModeGuide versus_guide, survival_guide;
extern const ButtonGuide arena_buttons;
extern const EventSounds arena_sounds;
extern const Editing arena_editing;

Music arena_level_music(const Level *level);
