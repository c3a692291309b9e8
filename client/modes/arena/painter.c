/* Versus and Survival: the order of the layers, and the result screen's rows. */
#include "client/modes/arena/drawing.h"
#include "client/modes/arena/view.h"
#include "shared/base/language.h"

void arena_prepare(SceneState *state, const Level *level) {
    theme_of(arena_level(level))->paint(&state->backdrop, state->art);
    picture_draw(&state->backdrop, level_art_picture(&state->level_art, PICTURE_BACKDROP), 0, 0,
                 (PictureStyle){0});
    terrain_paint(state, arena_level(level));
}

static void take_event(SceneState *state, const View *view, const Event *event) {
    reactions_take_event(state, view, event);
    coach_take_event(state, view, event);
}

void arena_draw_sky(const ArenaDrawing *drawing) {
    if (level_art_picture(&drawing->state->level_art, PICTURE_BACKDROP)) {
        return; /* the smoke and the spray belong to the one that it covers */
    }
    Weather weather = {drawing->state->seconds, arena_intensity(drawing->now),
                       arena_is_erupting(drawing->now)};
    theme_of(drawing->level)->animate(drawing->canvas, drawing->art, weather);
}

void arena_draw_field(const ArenaDrawing *drawing) {
    const Effects *effects = &drawing->state->effects;
    terrain_draw(drawing);
    weather_draw_back(drawing);
    effects_draw_dust(effects, drawing->canvas, drawing->art);
    night_draw(drawing);
    effects_draw_popups(effects, drawing->canvas, drawing->art, FIELD_RECT);
    if (!drawing->finished) {
        hazards_draw_shadows(drawing);
        hazards_draw_trails(drawing);
        struck_draw_paths(drawing);
    }
    figures_draw(drawing);
    terrain_draw_front(drawing);
    weather_draw_front(drawing);
    effects_draw_particles(effects, drawing->canvas, drawing->art);
    if (!drawing->finished) {
        gifts_draw_stampedes(drawing);
        hazards_draw(drawing); /* last, so that nothing hides what can hurt */
    }
}

static void draw_world(const SceneState *state, Canvas *canvas, const View *view) {
    ArenaDrawing drawing = arena_drawing_of(state, canvas, view);
    arena_draw_sky(&drawing);
    arena_draw_field(&drawing);
}

static int statistics(const View *view, Statistic rows[SCENE_MAX_STATISTICS]) {
    const ArenaWorld *world = view->confirmed;
    const Statistics *a = &world->cavemen[0].statistics;
    const Statistics *b = &world->cavemen[1].statistics;
    int count = 0;
    if (world->survival) {
        rows[count++] = (Statistic){tr("Wave reached"), {world->round, world->round}};
    }
    rows[count++] = (Statistic){tr("Near misses"), {a->near_misses, b->near_misses}};
    rows[count++] = (Statistic){tr("Hits taken"), {a->hits_taken, b->hits_taken}};
    if (world->duel && !world->survival) {
        rows[count++] = (Statistic){tr("Hits dealt"), {a->hits_dealt, b->hits_dealt}};
        rows[count++] = (Statistic){tr("Best rally"), {a->best_rally, b->best_rally}};
    } else {
        rows[count++] = (Statistic){tr("Best streak"), {a->best_streak, b->best_streak}};
        rows[count++] = (Statistic){tr("Fruit"), {a->fruit, b->fruit}};
    }
    if (world->duel) {
        rows[count++] = (Statistic){tr("Rocks struck"), {a->rocks_struck, b->rocks_struck}};
        rows[count++] = (Statistic){tr("Gifts"), {a->gifts, b->gifts}};
    } else {
        rows[count++] = (Statistic){tr("Birds"), {a->birds, b->birds}};
    }
    if (world->survival) {
        rows[count++] = (Statistic){tr("Revives"), {a->revives, b->revives}};
    } else {
        rows[count++] = (Statistic){tr("Boulders sent"), {a->boulders_called, b->boulders_called}};
    }
    if (!world->survival && !world->duel) {
        rows[count++] = (Statistic){tr("Rival dazed"), {a->dazes, b->dazes}};
    }
    return count;
}

const Painter arena_painter = {
    .prepare = arena_prepare,
    .take_event = take_event,
    .watch = coach_watch,
    .pulse = reactions_pulse,
    .draw_world = draw_world,
    .draw_hud = arena_draw_hud,
    .draw_banners = arena_draw_banners,
    .draw_debug = arena_draw_debug,
    .statistics = statistics,
};
