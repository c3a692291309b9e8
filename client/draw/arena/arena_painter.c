/* Versus and Survival: the order of the layers, and the result screen's rows. */
#include "client/draw/arena/shot.h"

static void prepare(Stage *stage, const Level *level) {
    theme_of(arena_level(level))->paint(&stage->backdrop, stage->art);
    terrain_paint(&stage->backdrop, stage->art, arena_level(level));
}

static void draw_world(const Stage *stage, Canvas *canvas, const View *view) {
    Shot shot = shot_of(stage, canvas, view);
    Weather weather = {stage->seconds, arena_intensity(shot.now), arena_is_erupting(shot.now)};
    theme_of(shot.level)->animate(canvas, stage->art, weather);
    terrain_draw(&shot);
    effects_draw_dust(&stage->effects, canvas, stage->art);
    effects_draw_popups(&stage->effects, canvas, stage->art, FIELD_RECT);
    if (!shot.finished) {
        hazards_draw_shadows(&shot);
        hazards_draw_trails(&shot);
    }
    figures_draw(&shot);
    terrain_draw_front(&shot);
    effects_draw_particles(&stage->effects, canvas, stage->art);
    if (!shot.finished) {
        hazards_draw(&shot); /* last, so that nothing hides what can hurt */
    }
}

static int statistics(const View *view, Statistic rows[SCENE_MAX_STATISTICS]) {
    const ArenaWorld *world = view->confirmed;
    const Statistics *a = &world->cavemen[0].statistics;
    const Statistics *b = &world->cavemen[1].statistics;
    int count = 0;
    if (world->survival) {
        rows[count++] = (Statistic){"Wave reached", {world->round, world->round}};
    }
    rows[count++] = (Statistic){"Near misses", {a->near_misses, b->near_misses}};
    rows[count++] = (Statistic){"Best streak", {a->best_streak, b->best_streak}};
    rows[count++] = (Statistic){"Hits taken", {a->hits_taken, b->hits_taken}};
    rows[count++] = (Statistic){"Fruit", {a->fruit, b->fruit}};
    rows[count++] = (Statistic){"Birds", {a->birds, b->birds}};
    if (world->survival) {
        rows[count++] = (Statistic){"Revives", {a->revives, b->revives}};
    } else {
        rows[count++] = (Statistic){"Rival dazed", {a->dazes, b->dazes}};
        rows[count++] = (Statistic){"Boulders sent", {a->boulders_called, b->boulders_called}};
    }
    return count;
}

const Painter arena_painter = {
    .prepare = prepare,
    .take_event = reactions_take_event,
    .pulse = reactions_pulse,
    .draw_world = draw_world,
    .draw_hud = arena_draw_hud,
    .draw_banners = arena_draw_banners,
    .draw_debug = arena_draw_debug,
    .statistics = statistics,
};
