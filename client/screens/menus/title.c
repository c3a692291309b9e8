/* The first screen, over a match between two bots. */
#include "client/screens/menus/title_pup.h"
#include "client/screens/screens.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/numbers.h"

static void quit(App *app) {
    app->quitting = true;
}

static const struct {
    const char *label;
    void (*open)(App *app);
} ENTRIES[] = {
    {"Play here", play_here_screen_open}, {"Host a game", host_screen_open},
    {"Join a game", join_screen_open},    {"How to play", how_to_play_screen_open},
    {"Scores", scores_screen_open},       {"Replays", replays_screen_open},
    {"Settings", settings_screen_open},   {"Quit", quit},
};

SCREEN_STATE(TitlePup);

static void describe(App *app, void *self, Menu *menu, Hints *hints) {
    (void)app, (void)self;
    menu->shape = (MenuShape){.width = 112, .top = 66, .centered = true};
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        menu_button(menu, i, ENTRIES[i].label);
    }
    hints_add(hints, COMMAND_UP, "Move");
    hints_add(hints, COMMAND_CONFIRM, "Choose");
}

static bool command(App *app, void *self, const Command *command) {
    if (command->kind == COMMAND_CLICK && title_pup_poke(self, command->x, command->y)) {
        audio_play_event(app->audio, &(Event){.kind = EVENT_BARK, .x = command->x});
        return true;
    }
    if (command->kind == COMMAND_BACK) { /* points at Quit, so one Esc too many does no harm */
        int last = COUNT_OF(ENTRIES) - 1;
        stack_top(app)->cursor = (MenuCursor){.row = last, .moved = true, .id = last};
        return true;
    }
    return false;
}

static void pick(App *app, void *self, Pick pick) {
    (void)self;
    ENTRIES[pick.id].open(app);
}

static void draw(App *app, void *self) {
    ui_logo(&app->canvas, app->art, SCREEN_CENTER, 9, app->seconds);
    title_pup_draw(app, self);
    text_draw(&app->canvas, app->art->font, SCREEN_WIDTH - 3, SCREEN_HEIGHT - 12,
              (TextStyle){.color = COLOR_TAN, .outline = COLOR_INK, .align = ALIGN_RIGHT},
              CAVEMAN_VERSION);
}

static const ScreenKind kind = {.name = "title",
                                .describe = describe,
                                .command = command,
                                .pick = pick,
                                .draw = draw,
                                .bright = true};

void title_screen_open(App *app) {
    *(TitlePup *)stack_push(app, &kind) = title_pup_start();
}
