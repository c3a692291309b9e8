/* A few pages of help. */
#include "client/screens/screens.h"
#include "client/screens/widgets/legend.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/numbers.h"

enum {
    TIPS_A_PAGE = 6,
    TIP_HEIGHT = 27,
    PICTURE_WIDTH = 36,
};

typedef struct {
    const char *sprite; /* or NULL for a caveman doing `animation` */
    Animation animation;
    const char *text;
} Tip;

typedef struct {
    const char *title;
    Tip tips[TIPS_A_PAGE]; /* none on the page of keys */
} Page;

static const Page PAGES[] = {
    {.title = "How to play"},
    {"Look out!",
     {{"warning", .text = "A mark above and a shadow below warn of every rock."},
      {"pebble", .text = "Pebbles are small and fast. Some leave a stone to pick up."},
      {"boulder", .text = "Boulders break ledges, or land and roll. Jump over them."},
      {"splitter", .text = "Splitters burst into two shards that bounce."},
      {"lava_bomb", .text = "Lava bombs arc in from the side and leave a fire."},
      {"heart", .text = "A hit costs a heart. You are safe for as long as you blink."}}},
    {"Be daring",
     {{NULL, ANIMATION_THROW, "Throw forward while running, or upward while standing. It dazes!"},
      {"bird", .text = "Hit a bird with a stone, and its meat gives a heart back."},
      {"fruit", .text = "Fruit and near misses score points and fill your meter."},
      {NULL, ANIMATION_TAUNT, "With a full meter, Call drops a boulder on your rival."},
      {NULL, ANIMATION_DIG,
       "Dig in soft ground to hide a moment. On a ledge, Dig drops you through."},
      {NULL, ANIMATION_JUMP, "Hold Jump to go higher. Land on a head to go higher still."}}},
    {"Ways to play",
     {{"crown", .text = "Versus: the last one standing takes the round. After a minute it erupts."},
      {"star", .text = "Survival: outlast wave after wave, alone or together."},
      {NULL, ANIMATION_OUT, "In Survival, stand by a fallen partner to revive them."},
      {"meat", .text = "There, Call whistles for the pup, who fetches food."},
      {"heart", .text = "Under Options, each player picks one to five hearts."},
      {"pad", .text = "Plug in a gamepad at any time. Online, one hosts and the other joins."}}},
};

typedef struct {
    int page;
} HowToPlay;
SCREEN_STATE(HowToPlay);

static void describe(App *app, void *self, Menu *menu, Hints *hints) {
    (void)app, (void)self, (void)menu;
    hints_add(hints, COMMAND_LEFT, "Turn the page");
    hints_add(hints, COMMAND_BACK, "Back");
}

static bool command(App *app, void *self, const Command *command) {
    HowToPlay *help = self;
    bool back = command->kind == COMMAND_LEFT || command->kind == COMMAND_UP;
    if (!back && command->kind != COMMAND_RIGHT && command->kind != COMMAND_DOWN &&
        command->kind != COMMAND_CONFIRM && command->kind != COMMAND_CLICK) {
        return false;
    }
    help->page = menu_cycle(help->page, back ? -1 : 1, COUNT_OF(PAGES));
    audio_play_menu(app->audio, MENU_SOUND_MOVE);
    return true;
}

static void draw_tip(App *app, const Tip *tip, int seat, Rect box) {
    int x = box.x + PICTURE_WIDTH / 2 - 2;
    if (tip->sprite) {
        const Picture *picture = sprites_find(&app->art->sprites, tip->sprite);
        picture_stand(&app->canvas, picture, x,
                      box.y + (box.height + (picture ? picture->height : 0)) / 2,
                      (PictureStyle){0});
    } else {
        ui_caveman(&app->canvas, app->art, seat, tip->animation, x, box.y + box.height - 1,
                   app->seconds, (PictureStyle){0});
    }
    text_wrap(&app->canvas, app->art->font, box.x + PICTURE_WIDTH, box.y + 3,
              (TextStyle){.color = COLOR_PLAIN, .max_width = box.width - PICTURE_WIDTH}, tip->text);
}

static void draw_keys(App *app, Rect box) {
    static const char *const heads[] = {"Player 1", "Player 2", "Gamepad"};
    Canvas *canvas = &app->canvas;
    Font *font = app->art->font;
    paint_paragraph(canvas, app->art, box, box.y, COLOR_WHITE, "Rocks fall. Don't be under them!");
    for (int column = 0; column < COUNT_OF(heads); column++) {
        int x = box.x + 56 + column * 80;
        Color color = column < SEAT_COUNT ? palette_seat_color(column) : COLOR_QUIET;
        text_draw(canvas, font, x, box.y + 16, (TextStyle){.color = color}, heads[column]);
        for (int button = 0; button < INPUT_BUTTON_COUNT; button++) {
            int y = box.y + 28 + button * (UI_KEY_HEIGHT + 1);
            if (column == SEAT_COUNT) {
                text_draw(canvas, font, box.x + 8, y + 1, (TextStyle){.color = COLOR_PLAIN},
                          legend_button_name(button));
                ui_key(canvas, app->art, x, y, legend_pad_key(button), false);
            } else {
                legend_draw_keys(app, column, button, x, y);
            }
        }
    }
    text_print(canvas, font, SCREEN_CENTER, box.y + 152,
               (TextStyle){.color = COLOR_QUIET, .align = ALIGN_CENTER},
               "Esc pauses, %s chats, F11 is full screen.", key_label(SDL_SCANCODE_T).text);
    paint_paragraph(canvas, app->art, box, box.y + 140, COLOR_QUIET,
                    "Alone? Use either set, and Space to jump.");
}

static void draw(App *app, void *self) {
    const HowToPlay *help = self;
    const Page *page = &PAGES[help->page];
    Rect panel = {8, 6, SCREEN_WIDTH - 16, 212};
    Rect box = {panel.x + MENU_PADDING, panel.y + 31, panel.width - 2 * MENU_PADDING, TIP_HEIGHT};
    paint_titled_panel(&app->canvas, app->art, panel, page->title);
    if (!page->tips[0].text) {
        draw_keys(app, box);
    }
    for (int i = 0; i < TIPS_A_PAGE && page->tips[i].text; i++, box.y += TIP_HEIGHT) {
        draw_tip(app, &page->tips[i], i % SEAT_COUNT, box);
    }
    for (int i = 0; i < COUNT_OF(PAGES); i++) {
        Rect dot = {SCREEN_CENTER - 4 * COUNT_OF(PAGES) + 8 * i + 2, panel.y + panel.height - 12, 4,
                    4};
        canvas_fill(&app->canvas, dot, i == help->page ? COLOR_YELLOW : COLOR_SLATE);
    }
}

static const ScreenKind kind = {
    .name = "how to play", .describe = describe, .command = command, .draw = draw};

void how_to_play_screen_open(App *app) {
    stack_push(app, &kind);
}
