#include "client/screens/widgets/hints.h"

#include <stdio.h>

#include "client/screens/widgets/paint.h"

enum {
    STRIP_HEIGHT = SCREEN_HEIGHT - HINTS_TOP,
    LABEL_GAP = 3,
    HINT_GAP = 8,
};

/* One key on the strip. Of a pair, the second has the label. */
typedef struct {
    CommandKind command;
    KeyLabel key;
    const char *label;
    int x, width;
} HintButton;

void hints_add(Hints *hints, CommandKind command, const char *label) {
    if (hints->count < HINTS_MAX) {
        hints->items[hints->count++] = (Hint){command, label};
    }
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
    int x = 0;
    for (HintButton *button = buttons; button < buttons + count; button++) {
        button->key = command_label(hints->host, button->command, hints->device);
        if (hints->device == DEVICE_PAD) {
            KeyLabel xbox = button->key;
            snprintf(button->key.text, KEY_LABEL_SIZE, "%s", pad_cap(hints->letters, xbox.text));
        } else if (hints->device == DEVICE_TOUCH && button->command > COMMAND_DOWN) {
            /* There is no key to name, so the word itself is the button. */
            snprintf(button->key.text, sizeof button->key.text, " %s ", button->label);
            button->label = "";
        }
        button->x = x;
        button->width = ui_key_width(art, button->key.text) +
                        (button->label ? LABEL_GAP + text_width(art->font, button->label) : 0);
        x += button->width + (button->label ? HINT_GAP : 1);
    }
    int width = x - HINT_GAP;
    int squeeze = max_int(width - (SCREEN_WIDTH - 4), 0); /* taken evenly from the gaps */
    for (int i = 0; i < count; i++) {
        buttons[i].x += (SCREEN_WIDTH - width + squeeze) / 2 - squeeze * i / max_int(count - 1, 1);
    }
    return count;
}

CommandKind hints_find(const Hints *hints, const Art *art, int x, int y) {
    HintButton buttons[2 * HINTS_MAX];
    int count = lay_out(hints, art, buttons);
    for (int i = 0; i < count; i++) {
        int slack =
            hints->device == DEVICE_TOUCH && buttons[i].command > COMMAND_DOWN ? HINT_GAP / 2 : 0;
        if (rect_contains((Rect){buttons[i].x - slack, HINTS_TOP - hints->lift - slack,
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
    int top = HINTS_TOP - hints->lift;
    if (count > 0) { /* the ground is too busy to read against */
        int left = buttons[0].x - HINT_GAP / 2;
        canvas_dim(canvas, (Rect){left, top, SCREEN_WIDTH - 2 * left, STRIP_HEIGHT});
    }
    for (const HintButton *button = buttons; button < buttons + count; button++) {
        bool held = button->command == lit;
        int width = ui_key(canvas, art, button->x, top + 2, button->key.text, held);
        if (button->label) {
            text_draw(canvas, art->font, button->x + width + LABEL_GAP, top + 3,
                      (TextStyle){.color = held ? COLOR_YELLOW : COLOR_WHITE, .outline = COLOR_INK},
                      button->label);
        }
    }
}
