#include "client/screens/room/legend.h"

#include "client/modes/view.h"
#include "shared/base/format.h"
#include "shared/base/language.h"

enum {
    LABEL_MAX_LETTERS = 6,
    DIRECTION_COUNT = 4, /* the first buttons, after which a long line breaks */
    LINE_MAX_WIDTH = SCREEN_WIDTH - 16,
};

/* Lays keys and words out from left to right. Without a canvas it only measures. */
typedef struct {
    Canvas *canvas;
    const Art *art;
    int x, y;
    Color color;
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
        text_format(key.text, sizeof key.text, "%s", names[button]);
    } else if (uses_pad(input, player)) {
        text_format(key.text, sizeof key.text, "%s",
                    pad_cap(input_pad_letters(input, player),
                            mode_guide(current->view.mode)->buttons->pad_keys[button]));
    }
    return key;
}

/* The buttons from `first` up to `end`. */
static void put_line(Pen *pen, const InputState *input, const CurrentGame *current, int player,
                     int first, int end) {
    const char *const *words = mode_guide(current->view.mode)->buttons->legend;
    if (first == 0 && current->party.kind != PARTY_NONE) {
        put_word(pen, current->room.seats[player].name);
    } else if (first == 0 && input->controls.two_players) {
        put_word(pen, uses_pad(input, player) ? tr("Pad") : player == 0 ? tr("P1") : tr("P2"));
    }
    for (int button = first; button < end; button++) {
        put_key(pen, legend_key(input, current, player, button).text,
                input->controls.hands[player].held >> button & 1);
        if (words[button]) {
            put_word(pen, tr(words[button]));
        }
    }
}

int legend_draw(Canvas *canvas, const Art *art, const InputState *input, const CurrentGame *current,
                int y) {
    bool labelled = input->device == DEVICE_TOUCH && current->people_count == 1;
    int people = labelled || current_game_seat(current) == NO_SEAT ? 0 : current->people_count;
    int height = 0;
    for (int player = 0; player < people; player++) {
        Pen whole = {.art = art};
        put_line(&whole, input, current, player, 0, INPUT_BUTTON_COUNT);
        int end = whole.x > LINE_MAX_WIDTH ? DIRECTION_COUNT : INPUT_BUTTON_COUNT;
        for (int first = 0; first < INPUT_BUTTON_COUNT; first = end, end = INPUT_BUTTON_COUNT) {
            Pen pen = {.art = art};
            put_line(&pen, input, current, player, first, end);
            pen = (Pen){canvas, art, (SCREEN_WIDTH - pen.x + 4) / 2, y + height,
                        palette_seat_color(session_seat(game_session(current->game, player)))};
            put_line(&pen, input, current, player, first, end);
            height += LEGEND_LINE_HEIGHT;
        }
    }
    return height;
}
