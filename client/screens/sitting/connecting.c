/* The wait for a server's first answer. */
#include "client/screens/screens.h"
#include "client/screens/widgets/paint.h"

static void describe(App *app, void *self, Menu *menu, Hints *hints) {
    (void)app, (void)self, (void)menu;
    hints_add(hints, COMMAND_BACK, "Cancel");
}

static bool command(App *app, void *self, const Command *command) {
    (void)self;
    if (command->kind == COMMAND_BACK) {
        audio_play_menu(app->audio, MENU_SOUND_BACK);
        sitting_close(app);
    }
    return true;
}

static void draw(App *app, void *self) {
    (void)self;
    if (app->sitting.kind != GAME_JOIN) {
        return; /* it is over in a frame or two */
    }
    Rect panel = {30, 62, SCREEN_WIDTH - 60, 92};
    paint_titled_panel(&app->canvas, app->art, panel, "Joining");
    text_draw(
        &app->canvas, app->art->font, SCREEN_CENTER, panel.y + 34,
        (TextStyle){.color = COLOR_WHITE, .align = ALIGN_CENTER, .max_width = panel.width - 16},
        app->sitting.addresses[0]);
    ui_caveman(&app->canvas, app->art, 0, ANIMATION_RUN, SCREEN_CENTER, panel.y + 82, app->seconds,
               (PictureStyle){0});
}

static const ScreenKind kind = {
    .name = "connecting", .describe = describe, .command = command, .draw = draw};

void connecting_screen_open(App *app) {
    stack_push(app, &kind);
}
