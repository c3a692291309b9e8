#include "client/screens/widgets/legend.h"

#include <stdio.h>

#include "client/screens/app.h"
#include "client/screens/widgets/paint.h"

enum {
    KEY_MAX_LETTERS = 6,
    LINE_MAX_WIDTH = SCREEN_WIDTH - 16,
};

/* Lays keys and words out from left to right. Without a canvas it only measures. */
typedef struct {
    Canvas *canvas;
    const Art *art;
    int x, y;
    Color color;
    bool keys_only; /* when they have such long names that the words do not fit */
} Pen;

static void put_key(Pen *pen, const char *name, bool held) {
    char label[KEY_LABEL_SIZE];
    text_clean(label, sizeof label, name, KEY_MAX_LETTERS);
    if (pen->canvas) {
        ui_key(pen->canvas, pen->art, pen->x, pen->y, label, held);
    }
    pen->x += ui_key_width(pen->art, label) + 1;
}

void legend_draw_keys(App *app, int player, int button, int x, int y) {
    Pen pen = {.canvas = &app->canvas, .art = app->art, .x = x, .y = y};
    for (int slot = 0; slot < KEYS_PER_BUTTON; slot++) {
        SDL_Scancode key = app->controls.bindings.keys[player][button][slot];
        if (key != SDL_SCANCODE_UNKNOWN) {
            put_key(&pen, key_label(key).text, app->controls.keys[key]);
        }
    }
}

static void put_word(Pen *pen, const char *word) {
    if (pen->canvas) {
        text_draw(pen->canvas, pen->art->font, pen->x + 1, pen->y + 1,
                  (TextStyle){.color = pen->color, .outline = COLOR_INK}, word);
    }
    pen->x += text_width(pen->art->font, word) + 5;
}

static bool uses_pad(const App *app, int player) {
    if (!app->controls.two_players) {
        return app->device == DEVICE_PAD;
    }
    for (int slot = 0; slot < PADS_MAX; slot++) {
        if (app->controls.pads.slots[slot].device &&
            controls_pad_player(&app->controls, slot) == player) {
            return true;
        }
    }
    return false;
}

KeyLabel legend_key(const App *app, int player, int button) {
    KeyLabel key = key_label(app->controls.bindings.keys[player][button][0]);
    if (uses_pad(app, player)) {
        snprintf(key.text, sizeof key.text, "%s", app_guide(app)->buttons->pad_keys[button]);
    }
    return key;
}

static void put_line(Pen *pen, const App *app, int player) {
    const char *const *words = app_guide(app)->buttons->legend;
    if (app->controls.two_players) {
        put_word(pen, uses_pad(app, player) ? "Pad" : player == 0 ? "P1" : "P2");
    }
    for (int button = 0; button < INPUT_BUTTON_COUNT; button++) {
        put_key(pen, legend_key(app, player, button).text,
                app->controls.hands[player].held >> button & 1);
        if (words[button] && !pen->keys_only) {
            put_word(pen, words[button]);
        }
    }
}

int legend_height(const App *app) {
    const Sitting *sitting = &app->sitting;
    return sitting_seat(sitting) == NO_SEAT ? 0 : sitting->people_count * LEGEND_LINE_HEIGHT;
}

void legend_draw(App *app, int y) {
    for (int player = 0; player * LEGEND_LINE_HEIGHT < legend_height(app); player++) {
        Pen pen = {.art = app->art};
        put_line(&pen, app, player);
        if (pen.x > LINE_MAX_WIDTH) {
            pen = (Pen){.art = app->art, .keys_only = true};
            put_line(&pen, app, player);
        }
        pen.canvas = &app->canvas;
        pen.x = (SCREEN_WIDTH - pen.x + 4) / 2;
        pen.y = y + player * LEGEND_LINE_HEIGHT;
        pen.color = palette_seat_color(session_seat(game_session(app->sitting.game, player)));
        put_line(&pen, app, player);
    }
}
