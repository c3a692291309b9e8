#include "client/screens/journey/stage_line.h"

#include <string.h>

#include "client/screens/room/legend.h"
#include "shared/base/format.h"
#include "shared/base/language.h"

enum {
    SKY_Y = 88, /* under the stage's name, before it moves out of the way */
    LINE_HEIGHT = UI_KEY_HEIGHT + 2,
    LINE_MAX_WIDTH = SCREEN_WIDTH - 4,
    PIECE_SIZE = 328,
    KEY_MAX_LETTERS = 6,
};

/* The button that the text begins by naming, or -1. */
static int named_button(const ButtonGuide *buttons, const char *text) {
    char name[BUTTON_LABEL_SIZE];
    size_t length = strcspn(text, "}");
    if (text[0] != '{' || !text[length] || length >= sizeof name) {
        return -1;
    }
    text_format(name, sizeof name, "%.*s", (int)length - 1, text + 1);
    int button = INPUT_BUTTON_COUNT - 1;
    while (button >= 0 && !text_matches(name, buttons->names[button])) {
        button--;
    }
    return button;
}

/* Like the next, it returns where it ends, and only measures if there is no canvas. */
static int put_keys(const ScreenContext *context, Canvas *canvas, int button, int x, int y) {
    const Art *art = context->display->art;
    for (int player = 0; player < context->current->people_count; player++) {
        char label[KEY_LABEL_SIZE];
        text_clean(label, sizeof label,
                   legend_key(context->input, context->current, player, button).text,
                   KEY_MAX_LETTERS);
        if (canvas) {
            ui_key(canvas, art, x, y, label,
                   context->input->controls.hands[player].held >> button & 1);
        }
        x += ui_key_width(art, label) + 1;
    }
    return x;
}

static int put_line(const ScreenContext *context, Canvas *canvas, const char *text, int x, int y) {
    const ButtonGuide *buttons = mode_guide(context->current->view.mode)->buttons;
    Font *font = context->display->art->font;
    while (*text) {
        int button = named_button(buttons, text);
        if (button >= 0) {
            x = put_keys(context, canvas, button, x, y);
            text = strchr(text, '}') + 1;
            continue;
        }
        char piece[PIECE_SIZE];
        size_t length = 1 + strcspn(text + 1, "{");
        text_format(piece, sizeof piece, "%.*s", (int)length, text);
        if (canvas && x < SCREEN_WIDTH) {
            text_draw(canvas, font, x, y + 1,
                      (TextStyle){.color = COLOR_WHITE,
                                  .outline = COLOR_INK,
                                  .max_width = SCREEN_WIDTH - x},
                      piece);
        }
        x += text_width(font, piece);
        text += length;
    }
    return x;
}

void stage_line_draw(ScreenContext *context) {
    const View *view = &context->current->view;
    MatchStatus status = view->mode->status(view->confirmed);
    StageWords words = mode_guide(view->mode)->stage_words(view->level);
    if (status.phase != PHASE_PLAYING) {
        return;
    }
    const char *line = words.line[0] ? tr_level_text(words.line) : words.goals[0];
    int y = context->stack->hints.count > 0 ? HINTS_TOP - LINE_HEIGHT + 2 : HINTS_TOP + 2;
    y = status.tick < STAGE_TITLE_TICKS ? SKY_Y : y;
    int width = min_int(put_line(context, NULL, line, 0, y), LINE_MAX_WIDTH);
    int x = (SCREEN_WIDTH - width) / 2;
    canvas_dim(&context->display->canvas, (Rect){x - 4, y - 1, width + 8, LINE_HEIGHT});
    put_line(context, &context->display->canvas, line, x, y);
}
