/* Large words over the map. A verdict is read from the confirmed world, and so is final. */
#include "client/modes/village/drawing.h"

static void announce_end(const VillageDrawing *drawing, int age) {
    if (drawing->confirmed->won) {
        sign_announce(drawing->canvas, drawing->art, age, COLOR_LIME, "The village stands!",
                      "Every wave is beaten");
    } else {
        sign_announce(drawing->canvas, drawing->art, age, COLOR_CORAL, "Overrun!",
                      "The fire has gone out");
    }
}

void village_draw_banners(const SceneState *state, Canvas *canvas, const View *view) {
    VillageDrawing drawing = village_drawing_of(state, canvas, view);
    const VillageWorld *world = drawing.now;
    int age = world->tick - world->phase_tick;
    if (drawing.confirmed->phase == PHASE_MATCH_OVER) {
        announce_end(&drawing, SIGN_UNROLL_TICKS);
    } else if (drawing.confirmed->phase == PHASE_ROUND_OVER) {
        announce_end(&drawing, drawing.confirmed->tick - drawing.confirmed->phase_tick);
    } else if (world->phase == PHASE_COUNTDOWN) {
        sign_countdown(canvas, drawing.art, age, village_countdown(world), "Defend the village!");
    } else if (world->phase == PHASE_PLAYING && world->wave == 0 && age < SIGN_GO_TICKS) {
        sign_go(canvas, drawing.art);
    } else if (world->phase == PHASE_PLAYING && state->effects.news.left > 0) {
        sign_shout(canvas, drawing.art, SIGN_BANNER_Y - 14, 2, state->effects.news.color,
                   state->effects.news.text);
    }
}
