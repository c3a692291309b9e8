#include "tests/tiny_mode/view/tug_view.h"

#include "tests/tiny_mode/rules/tug.h"

int tug_pulls_shown;

static void take_event(SceneState *state, const View *view, const Event *event) {
    (void)state, (void)view;
    tug_pulls_shown += event->kind == EVENT_PULL;
}

static void draw_world(const SceneState *state, Canvas *canvas, const View *view) {
    (void)state;
    const TugWorld *world = view->current;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        for (int pull = 0; pull < world->pulls[seat]; pull++) {
            canvas_fill(canvas, tug_block(seat, pull), palette_seat_color(seat));
        }
    }
}

static const Painter painter = {.take_event = take_event, .draw_world = draw_world};

static const ButtonGuide buttons = {
    .names = {"Left", "Right", "Up", "Down", "Pull", "Rest", "Rest"},
    .legend = {NULL, NULL, NULL, "Rest", "Pull", NULL, "Rest"},
    .pad_keys = {"\u2190", "\u2192", "\u2191", "\u2193", "A", "B", "Y"},
    .thumb = INPUT_A,
    .thumb_tip = "Alone? Use either set, and Space to pull.",
    .goal = "Pull faster!",
};

static const ModeGuide guide = {
    .blurb = "Pull the rope.", .level_word = "Rope", .buttons = &buttons};

const ModeView tug_view = {.mode = &tug_mode, .painter = &painter, .guide = &guide};
