/* Village: the order of the layers, and the result screen's rows. */
#include "client/draw/village/vista.h"

static void prepare(Stage *stage, const Level *level) {
    land_paint(&stage->backdrop, stage->art, village_level(level));
}

static void draw_world(const Stage *stage, Canvas *canvas, const View *view) {
    Vista vista = vista_of(stage, canvas, view);
    land_draw_water(&vista);
    towers_draw_splashes(&vista);
    routes_draw_next_wave(&vista);
    cursors_draw_ranges(&vista);
    crowd_draw(&vista);
    effects_draw_dust(&stage->effects, canvas, stage->art);
    towers_draw_shots(&vista);
    effects_draw_particles(&stage->effects, canvas, stage->art);
    land_draw_weather(&vista);
    effects_draw_popups(&stage->effects, canvas, stage->art, MAP_RECT);
    cursors_draw(&vista); /* last, so that a player never loses himself */
}

static int statistics(const View *view, Statistic rows[SCENE_MAX_STATISTICS]) {
    const VillageWorld *world = view->confirmed;
    const VillagerStatistics *a = &world->players[0].statistics;
    const VillagerStatistics *b = &world->players[1].statistics;
    int count = 0;
    rows[count++] = (Statistic){"Wave reached", {world->wave, world->wave}};
    rows[count++] = (Statistic){"Enemies felled", {a->kills, b->kills}};
    rows[count++] = (Statistic){"Damage", {a->damage, b->damage}};
    rows[count++] = (Statistic){"Money earned", {a->earned, b->earned}};
    rows[count++] = (Statistic){"Towers built", {a->built, b->built}};
    rows[count++] = (Statistic){"Upgrades", {a->upgrades, b->upgrades}};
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
