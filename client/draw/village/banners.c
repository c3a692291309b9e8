/* Large words over the map. A verdict is read from the confirmed world, and so is final. */
#include "client/draw/village/vista.h"

static void announce_end(const Vista *vista, int age) {
    if (vista->confirmed->won) {
        sign_announce(vista->canvas, vista->art, age, COLOR_LIME, "The village stands!",
                      "Every wave is beaten");
    } else {
        sign_announce(vista->canvas, vista->art, age, COLOR_CORAL, "Overrun!",
                      "The fire has gone out");
    }
}

void village_draw_banners(const Stage *stage, Canvas *canvas, const View *view) {
    Vista vista = vista_of(stage, canvas, view);
    const VillageWorld *world = vista.now;
    int age = world->tick - world->phase_tick;
    if (vista.confirmed->phase == PHASE_MATCH_OVER) {
        announce_end(&vista, SIGN_UNROLL_TICKS);
    } else if (vista.confirmed->phase == PHASE_ROUND_OVER) {
        announce_end(&vista, vista.confirmed->tick - vista.confirmed->phase_tick);
    } else if (world->phase == PHASE_COUNTDOWN) {
        sign_countdown(canvas, vista.art, age, village_countdown(world), "Defend the village!");
    } else if (world->phase == PHASE_PLAYING && world->wave == 0 && age < SIGN_GO_TICKS) {
        sign_go(canvas, vista.art);
    } else if (world->phase == PHASE_PLAYING && stage->effects.news.left > 0) {
        sign_shout(canvas, vista.art, SIGN_BANNER_Y - 14, 2, stage->effects.news.color,
                   stage->effects.news.text);
    }
}
