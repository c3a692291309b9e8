/* The parts of the Journey's view. All the rest is the arena's. */
#pragma once

#include "client/modes/arena/drawing.h"
#include "client/modes/guide.h"
#include "shared/modes/arena/journey/world.h"

/* things.c: the nest, the beast and what is guarded */
void things_draw(const ArenaDrawing *drawing);
void things_take_event(SceneState *state, const View *view, const Event *event);
void things_pulse(SceneState *state, const View *view);

/* hud.c */
void journey_draw_hud(const SceneState *state, Canvas *canvas, const View *view);
void journey_draw_banners(const SceneState *state, Canvas *canvas, const View *view);

/* words.c */
StageWords journey_words(const Level *level);
