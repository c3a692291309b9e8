#include "client/screens/menus/how_to_play.h"

#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/language.h"

enum {
    TIP_HEIGHT = 25,
    PICTURE_WIDTH = 36,
    LABEL_WIDTH = 20,
    COLUMN_WIDTH = 39,
    KEY_ROW_HEIGHT = UI_KEY_HEIGHT + 1,
    KEYS_HEIGHT = (SEAT_COUNT + 1) * KEY_ROW_HEIGHT + 2,
    KEY_MAX_LETTERS = 5,
};

/* Where the keys and the tips do not fit together, each have a page. */
typedef struct {
    bool has_pages, on_tips;
} HowToPlay;
SCREEN_STATE(HowToPlay);

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)context, (void)menu;
    const HowToPlay *screen = self;
    if (screen->has_pages) {
        hints_add(hints, COMMAND_CONFIRM, screen->on_tips ? tr("Keys") : tr("Tips"));
    }
    hints_add(hints, COMMAND_BACK, tr("Back"));
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    HowToPlay *screen = self;
    if (screen->has_pages && command->kind == COMMAND_CONFIRM) {
        audio_play_menu(context->audio, MENU_SOUND_CONFIRM);
        screen->on_tips = !screen->on_tips;
    }
    return false;
}

/* Returns its height. With a NULL canvas it only measures. */
static int put_tip(Canvas *canvas, Font *font, const Tip *tip, Rect box) {
    TextStyle style = {.color = COLOR_PLAIN, .max_width = box.width - PICTURE_WIDTH};
    int height = 1 + text_wrap(NULL, font, 0, 0, style, tr(tip->text));
    text_wrap(canvas, font, box.x + PICTURE_WIDTH, box.y + 1 + max_int(TIP_HEIGHT - height, 0) / 2,
              style, tr(tip->text));
    return max_int(TIP_HEIGHT, height);
}

static void draw_picture(Display *display, const Tip *tip, int seat, Rect box) {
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
}

/* Long names of buttons stand on two lines by turns. */
static int heads_height(Font *font, const ButtonGuide *buttons) {
    for (int i = 1; i < INPUT_BUTTON_COUNT; i++) {
        if (text_width(font, tr(buttons->names[i - 1])) + text_width(font, tr(buttons->names[i])) >
            2 * (COLUMN_WIDTH - 2)) {
            return 2 * TEXT_LINE_HEIGHT;
        }
    }
    return TEXT_LINE_HEIGHT;
}

/* A column for each button, and a row for each player and for a gamepad. */
static void draw_keys(Display *display, const InputState *input, const ButtonGuide *buttons,
                      Rect box) {
    // Translators: player 1, player 2 and a gamepad, each in 3 or 4 letters.
    static const char *const heads[] = {TRANSLATABLE("P1"), TRANSLATABLE("P2"),
                                        TRANSLATABLE("Pad")};
    const Controls *controls = &input->controls;
    Canvas *canvas = &display->canvas;
    int top = box.y + heads_height(display->art->font, buttons);
    for (int row = 0; row < COUNT_OF(heads); row++) {
        int y = top + row * KEY_ROW_HEIGHT;
        text_draw(canvas, display->art->font, box.x, y + 1,
                  (TextStyle){.color = row < SEAT_COUNT ? palette_seat_color(row) : COLOR_QUIET},
                  tr(heads[row]));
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
                text_draw(canvas, display->art->font, x + 1,
                          button % 2 ? box.y : top - TEXT_LINE_HEIGHT,
                          (TextStyle){.color = COLOR_QUIET, .align = ALIGN_CENTER},
                          tr(buttons->names[button]));
            }
        }
    }
}

/* It is about the game in hand. Buttons on a touch screen say what they do, and need no table. */
static void draw(ScreenContext *context, void *self) {
    HowToPlay *screen = self;
    Display *display = context->display;
    const Art *art = display->art;
    const ModeGuide *guide =
        mode_guide(current_game_mode(context->current, preferences_mode(context->preferences)));
    const ButtonGuide *buttons = guide->buttons;
    Rect box = {4 + MENU_PADDING, 0, SCREEN_WIDTH - 8 - 2 * MENU_PADDING, 0};
    int table = heads_height(art->font, buttons) + KEYS_HEIGHT;
    int keys =
        context->input->device == DEVICE_TOUCH
            ? 0
            : table + paint_paragraph(NULL, art, box, 0, COLOR_QUIET, tr(buttons->thumb_tip));
    int tips = 0;
    for (int i = 0; i < TIP_COUNT && guide->tips[i].text; i++) {
        tips += put_tip(NULL, art->font, &guide->tips[i], box);
    }
    int height = 39 + paint_paragraph(NULL, art, box, 0, COLOR_WHITE, tr(buttons->goal));
    screen->has_pages = keys && height + keys + tips > HINTS_TOP;
    if (screen->has_pages) {
        *(screen->on_tips ? &keys : &tips) = 0;
    }
    height += keys + tips;
    Rect panel = {4, (HINTS_TOP - height) / 2, SCREEN_WIDTH - 8, height};
    paint_titled_panel(&display->canvas, art, panel, tr("How to play"));
    box.y = panel.y + 30;
    box.y += paint_paragraph(&display->canvas, art, box, box.y, COLOR_WHITE, tr(buttons->goal)) + 2;
    if (keys) {
        draw_keys(display, context->input, buttons, box);
        paint_paragraph(&display->canvas, art, box, box.y + table, COLOR_QUIET,
                        tr(buttons->thumb_tip));
        box.y += keys;
    }
    for (int i = 0; tips && i < TIP_COUNT && guide->tips[i].text; i++) {
        draw_picture(display, &guide->tips[i], i % SEAT_COUNT, box);
        box.y += put_tip(&display->canvas, art->font, &guide->tips[i], box);
    }
}

static const ScreenKind kind = {
    .name = "how to play", .describe = describe, .command = command, .draw = draw};

void how_to_play_screen_open(ScreenContext *context) {
    stack_push(context, &kind);
}
