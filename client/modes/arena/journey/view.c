#include "client/modes/arena/view.h"

#include "client/modes/arena/journey/parts.h"
#include "shared/base/language.h"

static void draw_world(const SceneState *state, Canvas *canvas, const View *view) {
    ArenaDrawing drawing = arena_drawing_of(state, canvas, view);
    arena_draw_sky(&drawing);
    things_draw(&drawing);
    arena_draw_field(&drawing);
}

static const Painter painter = {
    .prepare = arena_prepare,
    .take_event = things_take_event,
    .pulse = things_pulse,
    .draw_world = draw_world,
    .draw_hud = journey_draw_hud,
    .draw_banners = journey_draw_banners,
    .draw_debug = arena_draw_debug,
};

static const ModeGuide guide = {
    .blurb = TRANSLATABLE("Eighteen stages, and three beasts."),
    .level_word = TRANSLATABLE("Stage"),
    .won = TRANSLATABLE("Stage cleared!"),
    .lost = TRANSLATABLE("Not this time"),
    .buttons = &arena_buttons,
    .tips = {{"warning",
              .text = TRANSLATABLE("A mark above and a shadow below warn of every rock.")},
             {"tip_swing",
              .text = TRANSLATABLE(
                  "Swing just before a rock arrives. It flies to the nest or the beast.")},
             {NULL, ANIMATION_OUT, TRANSLATABLE("Stand by a fallen partner to revive them.")},
             {"star",
              .text = TRANSLATABLE("Each goal that you meet is a star, and stars unlock hats.")}},
    .stage_words = journey_words,
};

const ModeView journey_view = {
    .mode = &journey_mode,
    .painter = &painter,
    .guide = &guide,
    .sounds = &arena_sounds,
    .level_music = arena_level_music,
};
