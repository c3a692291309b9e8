/* What a mode supplies so that a scene can draw it. Screens use scene.h instead. */
#pragma once

#include <stdlib.h>

#include "client/draw/art.h"
#include "client/draw/effects.h"
#include "client/draw/level_art.h"
#include "shared/rules/mask.h"
#include "shared/rules/view.h"

/* All that lies below the HUD. */
#define FIELD_RECT ((Rect){0, SCENE_HUD_HEIGHT, SCREEN_WIDTH, SCREEN_HEIGHT - SCENE_HUD_HEIGHT})

enum {
    SCENE_HUD_HEIGHT = 24,
    SCENE_MAX_STATISTICS = 8,
    SCENE_PULSES_PER_SECOND = 10,
    BUTTON_LABEL_SIZE = 24,
    FAR_OFF = 1000, /* an event from a damaged replay may be anywhere */
};

typedef struct {
    char a[BUTTON_LABEL_SIZE], b[BUTTON_LABEL_SIZE], c[BUTTON_LABEL_SIZE];
    char walk[BUTTON_LABEL_SIZE]; /* the four directions together */
} ButtonLabels;

/* What a painter works with. */
typedef struct {
    const Art *art;
    LevelArt level_art;
    Effects effects;
    Canvas backdrop; /* painted once for each level, and copied under every frame */
    float seconds;   /* a clock that runs on when the world has stopped; it wraps each hour */
    bool flashes;    /* whether things may flash or blink */
    ButtonLabels buttons[SEAT_COUNT];
    Input held[SEAT_COUNT]; /* for a painter to tell a new press */
} SceneState;

typedef struct {
    const char *label; /* at most 14 letters */
    int values[SEAT_COUNT];
} Statistic;

/* Any function but draw_world may be NULL. */
typedef struct {
    /* The height of its HUD at the bottom of a match, which the ping, keys, chat and news avoid. */
    int bottom_bar;
    /* Paints the backdrop, which is otherwise plain. */
    void (*prepare)(SceneState *state, const Level *level);
    void (*take_event)(SceneState *state, const View *view, const Event *event);
    /* Called SCENE_PULSES_PER_SECOND times a second, for effects that no event starts. */
    void (*pulse)(SceneState *state, const View *view);
    /* Called in each frame, for what lasts too briefly for a pulse. */
    void (*watch)(SceneState *state, const View *view);
    void (*draw_world)(const SceneState *state, Canvas *canvas, const View *view);
    void (*draw_hud)(const SceneState *state, Canvas *canvas, const View *view);
    void (*draw_banners)(const SceneState *state, Canvas *canvas, const View *view);
    void (*draw_debug)(const SceneState *state, Canvas *canvas, const View *view);
    int (*statistics)(const View *view, Statistic rows[SCENE_MAX_STATISTICS]);
} Painter;

/* Where something is drawn that went from one place to the other in a tick. One that went further
 * than anything can move was put there, and does not slide. */
static inline Vector painter_mix(Vector before, Vector now, float blend) {
    enum {
        LONGEST_MOVE = 16 * SUBPIXELS
    };
    if (abs(now.x - before.x) > LONGEST_MOVE || abs(now.y - before.y) > LONGEST_MOVE) {
        return now;
    }
    return (Vector){before.x + (int)((float)(now.x - before.x) * blend),
                    before.y + (int)((float)(now.y - before.y) * blend)};
}
