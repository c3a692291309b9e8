#include "client/screens/widgets/hints.h"

#include "shared/base/format.h"

enum {
    STRIP_HEIGHT = SCREEN_HEIGHT - HINTS_TOP,
    LABEL_GAP = 3,
    HINT_GAP = 8,
    LEAST_GAP = 4,
    LINE_HEIGHT = UI_KEY_HEIGHT + 1,
    LINE_WIDTH = SCREEN_WIDTH - 4,
};

/* One key on the strip. Of a pair, the second has the label. */
typedef struct {
    const char *label;
    CommandKind command;
    KeyLabel key;
    int x, y, width;
} HintButton;

void hints_add(Hints *hints, CommandKind command, const char *label) {
    if (hints->count < HINTS_MAX) {
        hints->items[hints->count++] = (Hint){command, label};
    }
}

static int width_of(const HintButton *buttons, int count, int gap) {
    int width = -gap;
    for (int i = 0; i < count; i++) {
        width += buttons[i].width + (buttons[i].label ? gap : 1);
    }
    return width;
}

static void centre_line(HintButton *buttons, int count, int y) {
    int gap = HINT_GAP;
    while (gap > LEAST_GAP && width_of(buttons, count, gap) > LINE_WIDTH) {
        gap--;
    }
    int x = (SCREEN_WIDTH - width_of(buttons, count, gap)) / 2;
    for (HintButton *button = buttons; button < buttons + count; button++) {
        button->x = x;
        button->y = y;
        x += button->width + (button->label ? gap : 1);
    }
}

/* How many go on the upper line: none if one line will do, and else about half. */
static int count_above(const HintButton *buttons, int count) {
    int whole = width_of(buttons, count, LEAST_GAP), above = 0;
    while (whole > LINE_WIDTH && above < count - 1 &&
           (above == 0 || !buttons[above - 1].label ||
            2 * width_of(buttons, above, LEAST_GAP) + buttons[above].width < whole)) {
        above++;
    }
    return above;
}

static int lay_out(const Hints *hints, const Art *art, HintButton buttons[2 * HINTS_MAX]) {
    int count = 0;
    for (int i = 0; i < hints->count; i++) {
        CommandKind command = hints->items[i].command;
        if (hints->device == DEVICE_TOUCH && hints->over_menu &&
            (command == COMMAND_UP || command == COMMAND_CONFIRM)) {
            continue; /* a row is tapped */
        }
        if (command == COMMAND_LEFT || command == COMMAND_UP) {
            buttons[count++] = (HintButton){.command = command};
            command = command == COMMAND_LEFT ? COMMAND_RIGHT : COMMAND_DOWN;
        }
        buttons[count++] = (HintButton){.command = command, .label = hints->items[i].label};
    }
    for (HintButton *button = buttons; button < buttons + count; button++) {
        button->key = command_label(hints->host, button->command, hints->device);
        if (hints->device == DEVICE_PAD) {
            KeyLabel xbox = button->key;
            text_format(button->key.text, KEY_LABEL_SIZE, "%s", pad_cap(hints->letters, xbox.text));
        } else if (hints->device == DEVICE_TOUCH && button->command > COMMAND_DOWN) {
            /* There is no key to name, so the word itself is the button. */
            text_format(button->key.text, sizeof button->key.text, " %s ", button->label);
            button->label = "";
        }
        button->width = ui_key_width(art, button->key.text) +
                        (button->label ? LABEL_GAP + text_width(art->font, button->label) : 0);
    }
    int above = count_above(buttons, count);
    centre_line(buttons, above, HINTS_TOP - hints->lift - hints->line_gap - LINE_HEIGHT);
    centre_line(buttons + above, count - above, HINTS_TOP - hints->lift);
    return count;
}

int hints_top(const Hints *hints, const Art *art) {
    HintButton buttons[2 * HINTS_MAX];
    return lay_out(hints, art, buttons) > 0 ? buttons[0].y : HINTS_TOP - hints->lift;
}

CommandKind hints_find(const Hints *hints, const Art *art, int x, int y) {
    HintButton buttons[2 * HINTS_MAX];
    int count = lay_out(hints, art, buttons);
    for (int i = 0; i < count; i++) {
        int slack =
            hints->device == DEVICE_TOUCH && buttons[i].command > COMMAND_DOWN ? HINT_GAP / 2 : 0;
        if (rect_contains((Rect){buttons[i].x - slack, buttons[i].y - slack,
                                 buttons[i].width + 2 * slack, STRIP_HEIGHT + 2 * slack},
                          x, y)) {
            return buttons[i].command;
        }
    }
    return COMMAND_NONE;
}

void hints_draw(Canvas *canvas, const Art *art, const Hints *hints, CommandKind lit) {
    HintButton buttons[2 * HINTS_MAX];
    int count = lay_out(hints, art, buttons);
    for (int i = 0; i < count; i++) { /* the ground is too busy to read against */
        if (i == 0 || buttons[i].y != buttons[i - 1].y) {
            int left = buttons[i].x - HINT_GAP / 2;
            canvas_dim(canvas,
                       (Rect){left, buttons[i].y, SCREEN_WIDTH - 2 * left,
                              buttons[i].y == buttons[count - 1].y ? STRIP_HEIGHT : LINE_HEIGHT});
        }
    }
    for (const HintButton *button = buttons; button < buttons + count; button++) {
        bool held = button->command == lit;
        int width = ui_key(canvas, art, button->x, button->y + 2, button->key.text, held);
        if (button->label) {
            text_draw(canvas, art->font, button->x + width + LABEL_GAP, button->y + 3,
                      (TextStyle){.color = held ? COLOR_YELLOW : COLOR_WHITE, .outline = COLOR_INK},
                      button->label);
        }
    }
}
