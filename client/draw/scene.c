#include "client/draw/scene.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "shared/base/language.h"
#include "shared/base/log.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"

static const float LONGEST_STEP = 0.25F;
static const float SLOW_MOTION_RATE = 0.4F;
static const float CLOCK_PERIOD = 3600; /* beyond this a float is too coarse for a frame */

enum {
    PING_FAIR_MS = 90,
    PING_POOR_MS = 200,
};

struct Scene {
    SceneState state;
    Art *art;
    PainterFinder *find_painter;
    const Painter *prepared; /* with the level of this hash */
    uint64_t level_hash;
    float until_pulse;
    bool shake;
    bool slow_motion;
};

Scene *scene_create(Art *art, PainterFinder *find_painter) {
    Scene *scene = memory_alloc(1, sizeof *scene);
    scene->state.art = scene->art = art;
    scene->find_painter = find_painter;
    scene_allow(scene, true, true);
    return scene;
}

void scene_free(Scene *scene) {
    if (scene) {
        level_art_free(&scene->state.level_art);
    }
    free(scene);
}

void scene_allow(Scene *scene, bool shake, bool flashes) {
    scene->shake = shake;
    scene->state.flashes = flashes;
}

void scene_name_buttons(Scene *scene, int seat, const char *a, const char *b, const char *c) {
    ButtonLabels *labels = &scene->state.buttons[seat];
    snprintf(labels->a, sizeof labels->a, "%s", a);
    snprintf(labels->b, sizeof labels->b, "%s", b);
    snprintf(labels->c, sizeof labels->c, "%s", c);
}

void scene_name_directions(Scene *scene, int seat, const char *walk) {
    snprintf(scene->state.buttons[seat].walk, BUTTON_LABEL_SIZE, "%s", walk);
}

void scene_reset(Scene *scene) {
    scene->state.effects = (Effects){0};
}

/* Catches up with a view of another level, other characters or another time. */
static const Painter *follow(Scene *scene, const View *view) {
    const Painter *painter = scene->find_painter(view->mode);
    MatchStatus status = view->mode->status(view->current);
    art_seat_looks(scene->art, (int[]){status.seats[0].look, status.seats[1].look});
    if (painter != scene->prepared || view->level->hash != scene->level_hash) {
        scene->prepared = painter;
        scene->level_hash = view->level->hash;
        scene_reset(scene);
        Error error;
        if (!level_art_load(&scene->state.level_art, view->level, &error)) {
            log_warning("%s", error.text);
        }
        if (painter->prepare) {
            painter->prepare(&scene->state, view->level);
        } else {
            canvas_fill(&scene->state.backdrop, SCREEN_RECT, COLOR_INK);
        }
    }
    if (view->slow_motion != scene->slow_motion) {
        scene->slow_motion = view->slow_motion;
        scene_reset(scene);
    }
    return painter;
}

void scene_take_event(Scene *scene, const View *view, const Event *event) {
    const Painter *painter = follow(scene, view);
    if (painter->take_event) {
        painter->take_event(&scene->state, view, event);
    }
}

void scene_advance(Scene *scene, const View *view, float seconds) {
    const Painter *painter = follow(scene, view);
    if (view->paused) {
        scene->state.effects.shake = scene->state.effects.flash = 0;
        return;
    }
    seconds = fminf(fmaxf(seconds, 0), LONGEST_STEP) * (view->slow_motion ? SLOW_MOTION_RATE : 1);
    scene->state.seconds = fmodf(scene->state.seconds + seconds, CLOCK_PERIOD);
    effects_advance(&scene->state.effects, seconds);
    if (painter->watch) {
        painter->watch(&scene->state, view);
    }
    scene->until_pulse -= seconds;
    if (scene->until_pulse <= 0) {
        scene->until_pulse = fmaxf(scene->until_pulse + 1.0F / SCENE_PULSES_PER_SECOND, 0);
        if (painter->pulse) {
            painter->pulse(&scene->state, view);
        }
    }
}

void scene_draw_world(Scene *scene, Canvas *canvas, const View *view) {
    const Painter *painter = follow(scene, view);
    const SceneState *state = &scene->state;

    *canvas = state->backdrop;
    painter->draw_world(state, canvas, view);
    if (scene->shake) {
        effects_draw_shake(&state->effects, canvas);
    }
    if (state->flashes) {
        effects_draw_flash(&state->effects, canvas, FIELD_RECT);
    }
}

static void draw_ping(Canvas *canvas, const Art *art, int bottom, int ping_ms) {
    static const Color colors[] = {COLOR_RED, COLOR_GOLD, COLOR_LIME};
    int bars = 1 + (ping_ms < PING_POOR_MS) + (ping_ms < PING_FAIR_MS);
    for (int i = 0; i < COUNT_OF(colors); i++) {
        Rect bar = {SCREEN_WIDTH - 11 + 3 * i, bottom - 6 - 2 * i, 2, 3 + 2 * i};
        canvas_fill(canvas, rect_inset(bar, -1), COLOR_INK);
        canvas_fill(canvas, bar, i < bars ? colors[bars - 1] : COLOR_SLATE);
    }
    TextStyle style = {COLOR_SILVER, .outline = COLOR_INK, .align = ALIGN_RIGHT};
    text_print(canvas, art->font, SCREEN_WIDTH - 13, bottom - 11, style, tr("%d ms"),
               min_int(ping_ms, 9999));
}

void scene_draw_hud(const Scene *scene, Canvas *canvas, const View *view, int ping_ms) {
    const Painter *painter = scene->find_painter(view->mode);
    if (ping_ms >= 0) {
        bool lobby = view->mode->status(view->current).phase == PHASE_LOBBY;
        /* Above a bottom bar it would lie on what is played. */
        int bottom = lobby || !painter->bottom_bar ? SCREEN_HEIGHT : SCENE_HUD_HEIGHT + TEXT_HEIGHT;
        draw_ping(canvas, scene->state.art, bottom, ping_ms);
    }
    if (painter->draw_hud) {
        painter->draw_hud(&scene->state, canvas, view);
    }
}

/* Stays in the strip below the ground, so that nothing covers the hit. */
static void draw_slow_motion_mark(const SceneState *state, Canvas *canvas) {
    Rect strip = {0, SCREEN_HEIGHT - 22, SCREEN_WIDTH, 22};
    canvas_fill(canvas, strip, COLOR_INK);
    for (int x = (int)(state->seconds * 30) % 8 - 8; x < SCREEN_WIDTH; x += 8) {
        canvas_fill(canvas, (Rect){x, strip.y + 2, 4, 2}, COLOR_SLATE);
        canvas_fill(canvas, (Rect){x, SCREEN_HEIGHT - 4, 4, 2}, COLOR_SLATE);
    }
    TextStyle style = {COLOR_WHITE, COLOR_GOLD, .align = ALIGN_CENTER};
    int width = text_draw(canvas, state->art->font, SCREEN_WIDTH / 2 + 5, strip.y + 6, style,
                          tr("Instant replay"));
    art_draw(canvas, state->art, "arrow", (SCREEN_WIDTH - width) / 2 - 5, strip.y + 6,
             (PictureStyle){0});
}

void scene_draw_banners(const Scene *scene, Canvas *canvas, const View *view) {
    const Painter *painter = scene->find_painter(view->mode);
    if (view->slow_motion) {
        draw_slow_motion_mark(&scene->state, canvas);
    } else if (painter->draw_banners) {
        painter->draw_banners(&scene->state, canvas, view);
    }
}

void scene_draw_debug(const Scene *scene, Canvas *canvas, const View *view) {
    const Painter *painter = scene->find_painter(view->mode);
    if (painter->draw_debug) {
        painter->draw_debug(&scene->state, canvas, view);
    }
}

int scene_statistics(const Scene *scene, const View *view, Statistic rows[SCENE_MAX_STATISTICS]) {
    const Painter *painter = scene->find_painter(view->mode);
    return painter->statistics ? painter->statistics(view, rows) : 0;
}
