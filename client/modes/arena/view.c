#include "client/modes/arena/view.h"

#include "client/modes/arena/theme.h"
#include "client/modes/arena/title_pup.h"
#include "shared/modes/arena/world.h"

Music arena_level_music(const Level *level) {
    return (Music){.song = theme_of(arena_level(level))->song, .quickens = true};
}

static int wave(const void *world) {
    return ((const ArenaWorld *)world)->round;
}

const ModeView versus_view = {
    .mode = &versus_mode,
    .painter = &arena_painter,
    .guide = &versus_guide,
    .sounds = &arena_sounds,
    .level_music = arena_level_music,
    .editing = &arena_editing,
    .mascot = &title_pup,
};

const ModeView survival_view = {
    .mode = &survival_mode,
    .painter = &arena_painter,
    .guide = &survival_guide,
    .sounds = &arena_sounds,
    .level_music = arena_level_music,
    .editing = &arena_editing,
    .wave = wave,
};
