#include "client/screens/menus/how_to_play.h"

#include "client/screens/room/legend.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/numbers.h"

enum {
    TIP_HEIGHT = 27,
    PICTURE_WIDTH = 36,
};

typedef struct {
    int mode, page; /* an index of a mode, and a page of its guide */
} HowToPlayScreen;
SCREEN_STATE(HowToPlayScreen);

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)context, (void)self, (void)menu;
    hints_add(hints, COMMAND_LEFT, "Turn the page");
    hints_add(hints, COMMAND_BACK, "Back");
}

static const ModeGuide *guide_at(int mode) {
    return mode_guide(mode_at(mode));
}

static void turn_page(HowToPlayScreen *help, int step) {
    help->page += step;
    while (help->page < 0 || help->page >= guide_at(help->mode)->page_count) {
        help->mode = menu_cycle(help->mode, step, mode_count());
        help->page = step > 0 ? 0 : guide_at(help->mode)->page_count - 1;
    }
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    HowToPlayScreen *help = self;
    bool back = command->kind == COMMAND_LEFT || command->kind == COMMAND_UP;
    if (!back && command->kind != COMMAND_RIGHT && command->kind != COMMAND_DOWN &&
        command->kind != COMMAND_CONFIRM && command->kind != COMMAND_CLICK) {
        return false;
    }
    turn_page(help, back ? -1 : 1);
    audio_play_menu(context->audio, MENU_SOUND_MOVE);
    return true;
}

static void draw_tip(Display *display, const Tip *tip, int seat, Rect box) {
    int x = box.x + PICTURE_WIDTH / 2 - 2;
    if (tip->sprite) {
        const Picture *picture = sprites_find(&display->art->sprites, tip->sprite);
        picture_stand(&display->canvas, picture, x,
                      box.y + (box.height + (picture ? picture->height : 0)) / 2,
                      (PictureStyle){0});
    } else {
        ui_caveman(&display->canvas, display->art, seat, tip->animation, x, box.y + box.height - 1,
                   display->seconds, (PictureStyle){0});
    }
    text_wrap(&display->canvas, display->art->font, box.x + PICTURE_WIDTH, box.y + 3,
              (TextStyle){.color = COLOR_PLAIN, .max_width = box.width - PICTURE_WIDTH}, tip->text);
}

static void draw_keys(Display *display, const InputState *input, const ButtonGuide *buttons,
                      Rect box) {
    static const char *const heads[] = {"Player 1", "Player 2", "Gamepad"};
    Canvas *canvas = &display->canvas;
    Font *font = display->art->font;
    paint_paragraph(canvas, display->art, box, box.y, COLOR_WHITE, buttons->goal);
    for (int column = 0; column < COUNT_OF(heads); column++) {
        int x = box.x + 56 + column * 80;
        Color color = column < SEAT_COUNT ? palette_seat_color(column) : COLOR_QUIET;
        text_draw(canvas, font, x, box.y + 16, (TextStyle){.color = color}, heads[column]);
        for (int button = 0; button < INPUT_BUTTON_COUNT; button++) {
            int y = box.y + 28 + button * (UI_KEY_HEIGHT + 1);
            if (column == SEAT_COUNT) {
                text_draw(canvas, font, box.x + 4, y + 1, (TextStyle){.color = COLOR_PLAIN},
                          buttons->names[button]);
                ui_key(canvas, display->art, x, y,
                       pad_cap(input->letters, buttons->pad_keys[button]), false);
            } else {
                legend_draw_keys(display, input, column, button, x, y);
            }
        }
    }
    text_print(canvas, font, SCREEN_CENTER, box.y + 152,
               (TextStyle){.color = COLOR_QUIET, .align = ALIGN_CENTER},
               "Esc pauses, %s chats, F11 is full screen.",
               key_label(&input->controls.host, KEY_T).text);
    text_print(canvas, font, SCREEN_CENTER, box.y + 140,
               (TextStyle){.color = COLOR_QUIET, .align = ALIGN_CENTER},
               "Alone? Use either set, and Space to %s.", buttons->thumb_verb);
}

static void draw_dots(Canvas *canvas, const HowToPlayScreen *help, int y) {
    int count = 0, lit = help->page;
    for (int mode = 0; mode < mode_count(); mode++) {
        count += guide_at(mode)->page_count;
        lit += mode < help->mode ? guide_at(mode)->page_count : 0;
    }
    for (int i = 0; i < count; i++) {
        Rect dot = {SCREEN_CENTER - 4 * count + 8 * i + 2, y, 4, 4};
        canvas_fill(canvas, dot, i == lit ? COLOR_YELLOW : COLOR_SLATE);
    }
}

static void draw(ScreenContext *context, void *self) {
    Display *display = context->display;
    const HowToPlayScreen *help = self;
    const HelpPage *page = &guide_at(help->mode)->pages[help->page];
    Rect panel = {8, 6, SCREEN_WIDTH - 16, 212};
    Rect box = {panel.x + MENU_PADDING, panel.y + 31, panel.width - 2 * MENU_PADDING, TIP_HEIGHT};
    paint_titled_panel(&display->canvas, display->art, panel, page->title);
    if (!page->tips[0].text) {
        draw_keys(display, context->input, guide_at(help->mode)->buttons, box);
    }
    for (int i = 0; i < TIPS_A_PAGE && page->tips[i].text; i++, box.y += TIP_HEIGHT) {
        draw_tip(display, &page->tips[i], i % SEAT_COUNT, box);
    }
    draw_dots(&display->canvas, help, panel.y + panel.height - 12);
}

static const ScreenKind kind = {
    .name = "how to play", .describe = describe, .command = command, .draw = draw};

void how_to_play_screen_open(ScreenContext *context) {
    HowToPlayScreen *help = stack_push(context, &kind);
    /* It opens at the keys of the game in hand, which the first mode to use them explains. */
    const Mode *mode = current_game_mode(context->current, context->preferences->server.mode);
    while (guide_at(help->mode)->buttons != mode_guide(mode)->buttons) {
        help->mode++;
    }
    if (guide_at(help->mode)->page_count == 0 || context->input->device == DEVICE_TOUCH) {
        turn_page(help, 1);
    }
}
