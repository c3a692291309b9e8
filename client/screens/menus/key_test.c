#include "client/screens/menus/key_test.h"

#include "client/screens/room/legend.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"

typedef struct {
    int most_held;
} KeyTestScreen;
SCREEN_STATE(KeyTestScreen);

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)context, (void)self, (void)menu;
    hints_add(hints, COMMAND_BACK, tr("Back"));
}

static void draw_player(Display *display, const InputState *input, const ButtonGuide *buttons,
                        int player, int x, int y) {
    Font *font = display->art->font;
    text_print(&display->canvas, font, x, y, (TextStyle){.color = palette_seat_color(player)},
               tr("Player %d"), player + 1);
    int keys_x = x + 46;
    for (int button = 0; button < INPUT_BUTTON_COUNT; button++) {
        keys_x = max_int(keys_x, x + text_width(font, tr(buttons->names[button])) + 3);
    }
    for (int button = 0; button < INPUT_BUTTON_COUNT; button++) {
        Rect line = {x - 3, y + 12 + button * (UI_KEY_HEIGHT + 1), 134, UI_KEY_HEIGHT + 1};
        const Key *keys = input->controls.bindings.keys[player][button];
        bool held = input->controls.keys[keys[0]] || input->controls.keys[keys[1]];
        if (held) {
            canvas_fill(&display->canvas, line, COLOR_FERN);
        }
        text_draw(&display->canvas, font, x, line.y + 2,
                  (TextStyle){.color = held ? COLOR_WHITE : COLOR_QUIET},
                  tr(buttons->names[button]));
        legend_draw_keys(display, input, player, button, keys_x, line.y + 1);
    }
}

static void draw(ScreenContext *context, void *self) {
    Display *display = context->display;
    KeyTestScreen *test = self;
    int held = 0;
    for (int key = 0; key < KEY_COUNT; key++) {
        held += context->input->controls.keys[key];
    }
    test->most_held = max_int(test->most_held, held);

    const char *advice =
        tr("Hold the keys that you would both hold in a match. If one stays dark, your "
           "keyboard drops it in that company: change it, or use a gamepad.");
    Rect column = {8, 0, SCREEN_WIDTH - 16, 0};
    int height = paint_paragraph(NULL, display->art, column, 0, COLOR_PLAIN, advice);
    Rect panel = {2, (HINTS_TOP - 163 - height) / 2, SCREEN_WIDTH - 4, 163 + height};
    paint_titled_panel(&display->canvas, display->art, panel, tr("Keyboard test"));
    paint_paragraph(&display->canvas, display->art, column, panel.y + 30, COLOR_PLAIN, advice);
    const Mode *mode = current_game_mode(context->current, context->preferences->server.mode);
    for (int player = 0; player < SEAT_COUNT; player++) {
        draw_player(display, context->input, mode_guide(mode)->buttons, player,
                    column.x + 8 + player * column.width / 2, panel.y + 33 + height);
    }
    text_print(&display->canvas, display->art->font, SCREEN_CENTER, panel.y + 146 + height,
               (TextStyle){.color = COLOR_YELLOW, .align = ALIGN_CENTER},
               tr("Held now: %d   Most at once: %d"), held, test->most_held);
}

static const ScreenKind kind = {.name = "key test", .describe = describe, .draw = draw};

void key_test_screen_open(ScreenContext *context) {
    stack_push(context, &kind);
}
