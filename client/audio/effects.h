/* What each event and each menu action sounds like. */
#pragma once

#include "client/audio/audio.h"
#include "client/audio/synth.h"

/* Safe for any values in the event. A kind that this version does not know gives silence. */
Cue effect_for_event(const Event *event);
Cue effect_for_menu(MenuSound sound);
