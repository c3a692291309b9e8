#include "client/screens/room/connecting.h"

#include "client/screens/room/leave.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/language.h"

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)context, (void)self, (void)menu;
    hints_add(hints, COMMAND_BACK, tr("Cancel"));
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    (void)self;
    if (command->kind == COMMAND_BACK) {
        audio_play_menu(context->audio, MENU_SOUND_BACK);
        leave_game(context);
    }
    return true;
}

static void draw(ScreenContext *context, void *self) {
    (void)self;
    Display *display = context->display;
    if (context->current->kind != GAME_JOIN) {
        return; /* it is over in a frame or two */
    }
    Rect panel = {30, 62, SCREEN_WIDTH - 60, 92};
    paint_titled_panel(&display->canvas, display->art, panel, tr("Joining"));
    text_draw(
        &display->canvas, display->art->font, SCREEN_CENTER, panel.y + 34,
        (TextStyle){.color = COLOR_WHITE, .align = ALIGN_CENTER, .max_width = panel.width - 16},
        address_text(&context->current->target.address).text);
    ui_caveman(&display->canvas, display->art, 0, ANIMATION_RUN, SCREEN_CENTER, panel.y + 82,
               display->seconds, (PictureStyle){0});
}

static const ScreenKind kind = {
    .name = "connecting", .describe = describe, .command = command, .draw = draw};

void connecting_screen_open(ScreenContext *context) {
    stack_push(context, &kind);
}
