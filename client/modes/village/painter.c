/* Village: the order of the layers, and the result screen's rows. */
#include "client/modes/village/drawing.h"
#include "client/modes/village/view.h"
#include "shared/base/language.h"

static void prepare(SceneState *state, const Level *level) {
    land_paint(state, village_level(level));
}

static void draw_world(const SceneState *state, Canvas *canvas, const View *view) {
    VillageDrawing drawing = village_drawing_of(state, canvas, view);
    land_draw_water(&drawing);
    towers_draw_splashes(&drawing);
    routes_draw_next_wave(&drawing);
    cursors_draw_ranges(&drawing);
    cursors_draw_cavemen(&drawing, true); /* behind them, so as to hide none */
    crowd_draw(&drawing);
    fetch_draw_pup(&drawing);
    effects_draw_dust(&state->effects, canvas, state->art);
    towers_draw_shots(&drawing);
    fetch_draw_stones(&drawing);
    effects_draw_particles(&state->effects, canvas, state->art);
    land_draw_weather(&drawing);
    effects_draw_popups(&state->effects, canvas, state->art, MAP_RECT);
    cursors_draw(&drawing); /* last, so that a player never loses his place */
    cursors_draw_cavemen(&drawing, false);
}

static int statistics(const View *view, Statistic rows[SCENE_MAX_STATISTICS]) {
    const VillageWorld *world = view->confirmed;
    const VillagerStatistics *a = &world->players[0].statistics;
    const VillagerStatistics *b = &world->players[1].statistics;
    int count = 0;
    rows[count++] = (Statistic){tr("Wave reached"), {world->wave, world->wave}};
    rows[count++] = (Statistic){tr("Enemies felled"), {a->kills, b->kills}};
    rows[count++] = (Statistic){tr("Damage"), {a->damage, b->damage}};
    rows[count++] = (Statistic){tr("Money earned"), {a->earned, b->earned}};
    rows[count++] = (Statistic){tr("Towers built"), {a->built, b->built}};
    rows[count++] = (Statistic){tr("Upgrades"), {a->upgrades, b->upgrades}};
    return count;
}

const Painter village_painter = {
    .bottom_bar = PANEL_HEIGHT,
    .prepare = prepare,
    .take_event = village_take_event,
    .pulse = village_pulse,
    .draw_world = draw_world,
    .draw_hud = village_draw_hud,
    .draw_banners = village_draw_banners,
    .draw_debug = village_draw_debug,
    .statistics = statistics,
};
