#include "client/screens/menus/how_to_play.h"

#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"

enum {
    TIP_HEIGHT = 25,
    PICTURE_WIDTH = 36,
    LABEL_WIDTH = 20,
    COLUMN_WIDTH = 39,
    KEY_ROW_HEIGHT = UI_KEY_HEIGHT + 1,
    KEYS_HEIGHT = TEXT_LINE_HEIGHT + (SEAT_COUNT + 1) * KEY_ROW_HEIGHT + 2,
    KEY_MAX_LETTERS = 5,
};

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)context, (void)self, (void)menu;
    hints_add(hints, COMMAND_BACK, "Back");
}

static void draw_tip(Display *display, const Tip *tip, int seat, Rect box) {
    int x = box.x + PICTURE_WIDTH / 2 - 2;
    if (tip->sprite) {
        const Picture *picture = sprites_find(&display->art->sprites, tip->sprite);
        picture_stand(&display->canvas, picture, x,
                      box.y + (TIP_HEIGHT + (picture ? picture->height : 0)) / 2,
                      (PictureStyle){0});
    } else {
        ui_caveman(&display->canvas, display->art, seat, tip->animation, x, box.y + TIP_HEIGHT - 1,
                   display->seconds, (PictureStyle){0});
    }
    text_wrap(&display->canvas, display->art->font, box.x + PICTURE_WIDTH, box.y + 1,
              (TextStyle){.color = COLOR_PLAIN, .max_width = box.width - PICTURE_WIDTH}, tip->text);
}

/* A column for each button, and a row for each player and for a gamepad. */
static void draw_keys(Display *display, const InputState *input, const ButtonGuide *buttons,
                      Rect box) {
    static const char *const heads[] = {"P1", "P2", "Pad"};
    const Controls *controls = &input->controls;
    Canvas *canvas = &display->canvas;
    for (int row = 0; row < COUNT_OF(heads); row++) {
        int y = box.y + TEXT_LINE_HEIGHT + row * KEY_ROW_HEIGHT;
        text_draw(canvas, display->art->font, box.x, y + 1,
                  (TextStyle){.color = row < SEAT_COUNT ? palette_seat_color(row) : COLOR_QUIET},
                  heads[row]);
        for (int button = 0; button < INPUT_BUTTON_COUNT; button++) {
            int x = box.x + LABEL_WIDTH + button * COLUMN_WIDTH + COLUMN_WIDTH / 2;
            Key key = row < SEAT_COUNT ? controls->bindings.keys[row][button][0] : KEY_NONE;
            KeyLabel name = key_label(&controls->host, key);
            char label[KEY_LABEL_SIZE];
            text_clean(label, sizeof label,
                       row < SEAT_COUNT ? name.text
                                        : pad_cap(input->letters, buttons->pad_keys[button]),
                       KEY_MAX_LETTERS);
            ui_key(canvas, display->art, x - ui_key_width(display->art, label) / 2, y, label,
                   key != KEY_NONE && controls->keys[key]);
            if (row == 0) {
                text_draw(canvas, display->art->font, x + 1, box.y,
                          (TextStyle){.color = COLOR_QUIET, .align = ALIGN_CENTER},
                          buttons->names[button]);
            }
        }
    }
}

/* It is about the game in hand. Buttons on a touch screen say what they do, and need no table. */
static void draw(ScreenContext *context, void *self) {
    (void)self;
    Display *display = context->display;
    const ModeGuide *guide =
        mode_guide(current_game_mode(context->current, preferences_mode(context->preferences)));
    bool has_keys = context->input->device != DEVICE_TOUCH;
    int height = 51 + TIP_COUNT * TIP_HEIGHT + (has_keys ? KEYS_HEIGHT + TEXT_LINE_HEIGHT : 0);
    Rect panel = {4, (HINTS_TOP - height) / 2, SCREEN_WIDTH - 8, height};
    Rect box = {panel.x + MENU_PADDING, panel.y + 30, panel.width - 2 * MENU_PADDING, 0};
    paint_titled_panel(&display->canvas, display->art, panel, "How to play");
    box.y += paint_paragraph(&display->canvas, display->art, box, box.y, COLOR_WHITE,
                             guide->buttons->goal) +
             2;
    if (has_keys) {
        draw_keys(display, context->input, guide->buttons, box);
        box.y += KEYS_HEIGHT;
        text_print(&display->canvas, display->art->font, SCREEN_CENTER, box.y,
                   (TextStyle){.color = COLOR_QUIET, .align = ALIGN_CENTER},
                   "Alone? Use either set, and Space to %s.", guide->buttons->thumb_verb);
        box.y += TEXT_LINE_HEIGHT;
    }
    for (int i = 0; i < TIP_COUNT && guide->tips[i].text; i++, box.y += TIP_HEIGHT) {
        draw_tip(display, &guide->tips[i], i % SEAT_COUNT, box);
    }
}

static const ScreenKind kind = {.name = "how to play", .describe = describe, .draw = draw};

void how_to_play_screen_open(ScreenContext *context) {
    stack_push(context, &kind);
}
