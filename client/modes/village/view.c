#include "client/modes/village/view.h"

#include "shared/modes/village/world.h"

static int wave(const void *world) {
    return ((const VillageWorld *)world)->wave;
}

const ModeView village_view = {
    .mode = &village_mode,
    .painter = &village_painter,
    .guide = &village_guide,
    .pointing = &village_pointing,
    .editing = &village_editing,
    .sounds = &village_sounds,
    .music = {.song = "village.txt"},
    .wave = wave,
};
