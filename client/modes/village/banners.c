/* The verdict, which is read from the confirmed world and so is final. Nothing else lies over the
 * map, since all of it can be played from the first tick: news goes in the top bar. */
#include "client/modes/village/drawing.h"
#include "shared/base/language.h"

static void announce_end(const VillageDrawing *drawing, int age) {
    const VillageWorld *world = drawing->confirmed;
    if (village_is_cheering(world)) {
        sign_announce(drawing->canvas, drawing->art, age, COLOR_LIME, tr("The village stands!"),
                      world->phase_tick >= VILLAGE_LAST_TICK
                          ? tr("Time is up, and the raiders go home")
                          : tr("Every wave is beaten"));
    } else {
        sign_announce(drawing->canvas, drawing->art, age, COLOR_CORAL, tr("Overrun!"),
                      world->won ? tr("At last, after a glorious stand")
                                 : tr("The fire has gone out"));
    }
}

void village_draw_banners(const SceneState *state, Canvas *canvas, const View *view) {
    VillageDrawing drawing = village_drawing_of(state, canvas, view);
    if (drawing.confirmed->phase == PHASE_MATCH_OVER) {
        announce_end(&drawing, SIGN_UNROLL_TICKS);
    } else if (drawing.confirmed->phase == PHASE_ROUND_OVER) {
        announce_end(&drawing, drawing.confirmed->tick - drawing.confirmed->phase_tick);
    }
}
