#include "client/screens/room/legend.h"

#include <stdio.h>

#include "client/modes/view.h"
#include "client/screens/widgets/paint.h"

enum {
    LABEL_MAX_LETTERS = 6,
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
    text_clean(label, sizeof label, name, LABEL_MAX_LETTERS);
    if (pen->canvas) {
        ui_key(pen->canvas, pen->art, pen->x, pen->y, label, held);
    }
    pen->x += ui_key_width(pen->art, label) + 1;
}

void legend_draw_keys(Display *display, const InputState *input, int player, int button, int x,
                      int y) {
    Pen pen = {.canvas = &display->canvas, .art = display->art, .x = x, .y = y};
    for (int slot = 0; slot < KEYS_PER_BUTTON; slot++) {
        Key key = input->controls.bindings.keys[player][button][slot];
        if (key != KEY_NONE) {
            put_key(&pen, key_label(&input->controls.host, key).text, input->controls.keys[key]);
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

static bool uses_pad(const InputState *input, int player) {
    if (!input->controls.two_players) {
        return input->device == DEVICE_PAD;
    }
    for (int slot = 0; slot < PADS_MAX; slot++) {
        if (input->controls.pads.slots[slot].plugged &&
            controls_pad_player(&input->controls, slot) == player) {
            return true;
        }
    }
    return false;
}

KeyLabel legend_key(const InputState *input, const CurrentGame *current, int player, int button) {
    KeyLabel key =
        key_label(&input->controls.host, input->controls.bindings.keys[player][button][0]);
    if (player == 0 && input->device == DEVICE_TOUCH) {
        static const char *const names[INPUT_BUTTON_COUNT] = {
            "\u2190", "\u2192", "\u2191", "\u2193", "A", "B", "C"};
        snprintf(key.text, sizeof key.text, "%s", names[button]);
    } else if (uses_pad(input, player)) {
        snprintf(key.text, sizeof key.text, "%s",
                 pad_cap(input_pad_letters(input, player),
                         mode_guide(current->view.mode)->buttons->pad_keys[button]));
    }
    return key;
}

static void put_line(Pen *pen, const InputState *input, const CurrentGame *current, int player) {
    const char *const *words = mode_guide(current->view.mode)->buttons->legend;
    if (current->party.kind != PARTY_NONE) {
        put_word(pen, current->room.seats[player].name);
    } else if (input->controls.two_players) {
        put_word(pen, uses_pad(input, player) ? "Pad" : player == 0 ? "P1" : "P2");
    }
    for (int button = 0; button < INPUT_BUTTON_COUNT; button++) {
        put_key(pen, legend_key(input, current, player, button).text,
                input->controls.hands[player].held >> button & 1);
        if (words[button] && !pen->keys_only) {
            put_word(pen, words[button]);
        }
    }
}

int legend_height(const InputState *input, const CurrentGame *current) {
    bool labelled = input->device == DEVICE_TOUCH && current->people_count == 1;
    return labelled || current_game_seat(current) == NO_SEAT
               ? 0
               : current->people_count * LEGEND_LINE_HEIGHT;
}

void legend_draw(Display *display, const InputState *input, const CurrentGame *current, int y) {
    for (int player = 0; player * LEGEND_LINE_HEIGHT < legend_height(input, current); player++) {
        Pen pen = {.art = display->art};
        put_line(&pen, input, current, player);
        if (pen.x > LINE_MAX_WIDTH) {
            pen = (Pen){.art = display->art, .keys_only = true};
            put_line(&pen, input, current, player);
        }
        pen.canvas = &display->canvas;
        pen.x = (SCREEN_WIDTH - pen.x + 4) / 2;
        pen.y = y + player * LEGEND_LINE_HEIGHT;
        pen.color = palette_seat_color(session_seat(game_session(current->game, player)));
        put_line(&pen, input, current, player);
    }
}
