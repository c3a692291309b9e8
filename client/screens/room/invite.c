#include "client/screens/room/invite.h"

#include <string.h>

#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/format.h"
#include "shared/base/language.h"

enum {
    CODE_ROOM = 148
};

typedef struct {
    bool over_internet;
    bool is_ready; /* else there is only a note */
    ForwardingText note;
    Invitation invitation;
} InviteScreen;
SCREEN_STATE(InviteScreen);

void invite_copy_link(const Invitation *invitation, const InputHost *host, Notifier *notifier) {
    if (host->copy) {
        host->copy(host->context, invitation->link.text);
        notify(notifier, tr("The link is copied. Send it to a friend!"));
    }
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)context, (void)menu;
    if (((const InviteScreen *)self)->is_ready) {
        hints_add(hints, COMMAND_CONFIRM, tr("Copy the link"));
    }
    hints_add(hints, COMMAND_BACK, tr("Back"));
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    const InviteScreen *invite = self;
    bool copies =
        invite->is_ready && (command->kind == COMMAND_CONFIRM || command->kind == COMMAND_COPY ||
                             command->kind == COMMAND_CLICK);
    if (copies) {
        invite_copy_link(&invite->invitation, &context->input->controls.host, context->notifier);
    }
    return copies;
}

/* The router may answer at any time, and may change its mind. */
static void update(ScreenContext *context, void *self) {
    InviteScreen *invite = self;
    if (!invite->over_internet) {
        return;
    }
    HostedServer *server = game_hosted_server(context->current->game);
    ForwardingText answer;
    ForwardingState state = server->forwarding(server, &answer);
    LinkText *link = &invite->invitation.link;
    invite->is_ready = state == FORWARDING_OPEN;
    text_format(invite->note.text, sizeof invite->note.text, "%s",
                state < FORWARDING_OPEN ? tr("Asking the router to let your friend in...")
                : invite->is_ready      ? tr("Anyone who has this link can join, from anywhere.")
                                        : answer.text);
    if (invite->is_ready && strcmp(answer.text, link->text) != 0) {
        text_format(link->text, sizeof link->text, "%s", answer.text);
        invite->invitation.code =
            game_has_page(context->current->game) ? qr_make(link->text) : (QrCode){0};
    }
}

static void draw(ScreenContext *context, void *self) {
    Display *display = context->display;
    const InviteScreen *invite = self;
    const char *text = invite->over_internet ? invite->note.text : invite->invitation.shown[0];
    int side = invite->is_ready ? invitation_code_side(&invite->invitation, CODE_ROOM) : 0;
    Rect column = {16, 0, SCREEN_WIDTH - 32, 0};
    int height = 42 + side + paint_paragraph(NULL, display->art, column, 0, COLOR_YELLOW, text);
    Rect panel = {8, (HINTS_TOP - height) / 2, SCREEN_WIDTH - 16, height};
    paint_titled_panel(&display->canvas, display->art, panel,
                       invite->over_internet ? tr("Over the internet") : tr("Invite a friend"));
    if (side > 0) {
        invitation_draw_code(&display->canvas, &invite->invitation, SCREEN_CENTER - side / 2,
                             panel.y + 31, CODE_ROOM);
    }
    paint_paragraph(&display->canvas, display->art, column, panel.y + 36 + side, COLOR_YELLOW,
                    text);
}

static const ScreenKind kind = {
    .name = "invite", .describe = describe, .command = command, .update = update, .draw = draw};

void invite_screen_open(ScreenContext *context) {
    InviteScreen *invite = stack_push(context, &kind);
    invite->invitation = context->current->invitation;
    invite->is_ready = true;
}

void invite_screen_open_for_internet(ScreenContext *context) {
    HostedServer *server = game_hosted_server(context->current->game);
    server->invite_internet(server);
    InviteScreen *invite = stack_push(context, &kind);
    invite->over_internet = true;
    update(context, invite);
}
