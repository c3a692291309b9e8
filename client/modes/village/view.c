#include "client/modes/village/view.h"

#include "shared/modes/village/world.h"

const ModeView village_view = {
    .mode = &village_mode,
    .painter = &village_painter,
    .guide = &village_guide,
    .sounds = &village_sounds,
    .music = {.song = "village.txt"},
};
