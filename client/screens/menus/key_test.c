/* Most keyboards cannot report some sets of three or more keys. This shows which, by lighting the
 * keys that do arrive. */
#include "client/screens/screens.h"
#include "client/screens/widgets/legend.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/numbers.h"

typedef struct {
    int most_held;
} KeyTest;
SCREEN_STATE(KeyTest);

static void describe(App *app, void *self, Menu *menu, Hints *hints) {
    (void)app, (void)self, (void)menu;
    hints_add(hints, COMMAND_BACK, "Back");
}

static void draw_player(App *app, int player, int x, int y) {
    Font *font = app->art->font;
    text_print(&app->canvas, font, x, y, (TextStyle){.color = palette_seat_color(player)},
               "Player %d", player + 1);
    for (int button = 0; button < INPUT_BUTTON_COUNT; button++) {
        Rect line = {x - 3, y + 12 + button * (UI_KEY_HEIGHT + 1), 134, UI_KEY_HEIGHT + 1};
        const SDL_Scancode *keys = app->controls.bindings.keys[player][button];
        bool held = app->controls.keys[keys[0]] || app->controls.keys[keys[1]];
        if (held) {
            canvas_fill(&app->canvas, line, COLOR_FERN);
        }
        text_draw(&app->canvas, font, x, line.y + 2,
                  (TextStyle){.color = held ? COLOR_WHITE : COLOR_QUIET},
                  app_guide(app)->buttons->names[button]);
        legend_draw_keys(app, player, button, x + 46, line.y + 1);
    }
}

static void draw(App *app, void *self) {
    KeyTest *test = self;
    int held = 0;
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        held += app->controls.keys[key];
    }
    test->most_held = max_int(test->most_held, held);

    Rect panel = {8, 8, SCREEN_WIDTH - 16, 208};
    Rect column = {panel.x + MENU_PADDING, 0, panel.width - 2 * MENU_PADDING, 0};
    paint_titled_panel(&app->canvas, app->art, panel, "Keyboard test");
    paint_paragraph(&app->canvas, app->art, column, panel.y + 32, COLOR_PLAIN,
                    "Hold the keys that you would both hold in a match. If one stays dark, your "
                    "keyboard drops it in that company: change it, or use a gamepad.");
    for (int player = 0; player < SEAT_COUNT; player++) {
        draw_player(app, player, column.x + 8 + player * column.width / 2, panel.y + 74);
    }
    text_print(&app->canvas, app->art->font, SCREEN_CENTER, panel.y + 190,
               (TextStyle){.color = COLOR_YELLOW, .align = ALIGN_CENTER},
               "Held now: %d   Most at once: %d", held, test->most_held);
}

static const ScreenKind kind = {.name = "key test", .describe = describe, .draw = draw};

void key_test_screen_open(App *app) {
    stack_push(app, &kind);
}
