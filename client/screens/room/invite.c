#include "client/screens/room/invite.h"

#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"

enum {
    CODE_ROOM = 148
};

void invite_copy_link(const Invitation *invitation, const InputHost *host, Notifier *notifier) {
    if (host->copy) {
        host->copy(host->context, invitation->link.text);
        notify(notifier, "The link is copied. Send it to a friend!");
    }
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)context, (void)self, (void)menu;
    hints_add(hints, COMMAND_CONFIRM, "Copy the link");
    hints_add(hints, COMMAND_BACK, "Back");
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    (void)self;
    bool copies = command->kind == COMMAND_CONFIRM || command->kind == COMMAND_COPY ||
                  command->kind == COMMAND_CLICK;
    if (copies) {
        invite_copy_link(&context->current->invitation, &context->input->controls.host,
                         context->notifier);
    }
    return copies;
}

static void draw(ScreenContext *context, void *self) {
    (void)self;
    Display *display = context->display;
    const Invitation *invitation = &context->current->invitation;
    int side = invitation_code_side(invitation, CODE_ROOM);
    Rect column = {16, 0, SCREEN_WIDTH - 32, 0};
    int height = 42 + side +
                 paint_paragraph(NULL, display->art, column, 0, COLOR_YELLOW, invitation->shown[0]);
    Rect panel = {8, (HINTS_TOP - height) / 2, SCREEN_WIDTH - 16, height};
    paint_titled_panel(&display->canvas, display->art, panel, "Invite a friend");
    invitation_draw_code(&display->canvas, invitation, SCREEN_CENTER - side / 2, panel.y + 31,
                         CODE_ROOM);
    paint_paragraph(&display->canvas, display->art, column, panel.y + 36 + side, COLOR_YELLOW,
                    invitation->shown[0]);
}

static const ScreenKind kind = {
    .name = "invite", .describe = describe, .command = command, .draw = draw};

void invite_screen_open(ScreenContext *context) {
    stack_push(context, &kind);
}
