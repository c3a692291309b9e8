#include "client/screens/room/lobby.h"

#include <math.h>

#include "client/screens/room/invite.h"
#include "client/screens/room/legend.h"
#include "client/screens/room/next_match.h"
#include "client/screens/room/notices.h"
#include "client/screens/room/options.h"
#include "client/screens/room/orders.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/format.h"
#include "shared/base/language.h"

enum {
    PANEL_TOP = SCENE_HUD_HEIGHT + 3,
    NAME_WIDTH = 116,
    ICON_STRIDE = 10,
    CODE_ROOM = 85,
};

/* Where the last frame had them. */
typedef struct {
    Rect panel, invitation;
} LobbyScreen;
SCREEN_STATE(LobbyScreen);

static bool is_inviting(const CurrentGame *current) {
    return current_game_is_online(current) && (room_state_players(&current->room) < SEAT_COUNT ||
                                               current_game_cup(current) == CUP_GATHERING);
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)menu;
    next_match_hints(context->input, context->current, hints,
                     current_game_is_online(context->current) ? tr("Ready") : tr("Start"));
}

static bool is_click_in(const Command *command, Rect rect) {
    return command->kind == COMMAND_CLICK && rect_contains(rect, command->x, command->y);
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    const LobbyScreen *lobby = self;
    const CurrentGame *current = context->current;
    if (command->kind == COMMAND_BACK && orders_take(context->current, command)) {
        return true;
    }
    if (is_click_in(command, lobby->invitation) ||
        (command->kind == COMMAND_COPY && is_inviting(current))) {
        invite_copy_link(&current->invitation, &context->input->controls.host, context->notifier);
    } else if (is_click_in(command, lobby->panel)) {
        options_screen_open(context);
    } else {
        next_match_command(context, command);
    }
    return true;
}

static void draw_seat(Display *display, const CurrentGame *current, int seat) {
    const SeatState *state = &current->room.seats[seat];
    int x = seat == 0 ? 5 : SCREEN_WIDTH - 5, inward = seat == 0 ? 1 : -1;
    TextStyle style = {.color = palette_seat_color(seat),
                       .align = seat == 0 ? ALIGN_LEFT : ALIGN_RIGHT,
                       .max_width = NAME_WIDTH};
    if (state->presence == SEAT_EMPTY) {
        style.color = COLOR_GREY;
        text_draw(&display->canvas, display->art->font, x, 7, style, tr("Free seat"));
        return;
    }
    text_draw(&display->canvas, display->art->font, x, 2, style, state->name);
    int width = 0;
    for (const ModeOption *const *option = current->view.mode->options; *option; option++) {
        int icons = (*option)->icon ? option_get(&current->room.next.values, *option, seat) : 0;
        for (int i = 0; i < icons; i++, width += ICON_STRIDE) {
            art_stand(&display->canvas, display->art, (*option)->icon, x + inward * (4 + width), 22,
                      (PictureStyle){0});
        }
    }
    next_match_draw_readiness(display, current, seat, x + inward * (width ? width + 3 : 0), 13,
                              style.align);
}

static void draw_top_bar(Display *display, const CurrentGame *current) {
    const RoomState *room = &current->room;
    Font *font = display->art->font;
    canvas_fill(&display->canvas, (Rect){0, 0, SCREEN_WIDTH, SCENE_HUD_HEIGHT}, COLOR_INK);
    paint_rule(&display->canvas, 0, SCENE_HUD_HEIGHT - 1, SCREEN_WIDTH);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        draw_seat(display, current, seat);
    }
    TextStyle style = {.color = COLOR_WHITE, .align = ALIGN_CENTER};
    if (room->seats[0].matches_won + room->seats[1].matches_won > 0) {
        // Translators: the matches that each player has won. Room for 13 letters.
        text_print(&display->canvas, font, SCREEN_CENTER, 2, style, tr("Won %d-%d"),
                   room->seats[0].matches_won, room->seats[1].matches_won);
    } else {
        text_draw(&display->canvas, font, SCREEN_CENTER, 2, style, tr("Lobby"));
    }
    style.color = COLOR_QUIET;
    if (room->spectators > 0) {
        text_print(&display->canvas, font, SCREEN_CENTER, 13, style,
                   trn("%d watching", "%d watching", room->spectators), room->spectators);
    } else if (current_game_is_online(current)) {
        text_print(&display->canvas, font, SCREEN_CENTER, 13, style, tr("%d ms"),
                   (int)lroundf(session_stats(current_game_session(current)).rtt_ms));
    }
}

static void write_advice(const CurrentGame *current, char *text, size_t size) {
    const CupState *cup = &current->cup;
    const HostedServer *hosted = game_hosted_server(current->game);
    if (cup->stage == CUP_GATHERING && cup->bracket.count == 0) {
        text_format(text, size,
                    trn("The Cup begins when %d has come.", "The Cup begins when %d have come.",
                        cup->wanted),
                    cup->wanted);
    } else if (cup->stage == CUP_GATHERING) {
        text_format(text, size,
                    trn("The Cup has %d of its %d player. The latest is %s.",
                        "The Cup has %d of its %d players. The latest is %s.", cup->wanted),
                    cup->bracket.count, cup->wanted, cup->bracket.names[cup->bracket.count - 1]);
    } else if (current_game_seat(current) == NO_SEAT) {
        text_format(text, size, "%s", tr("You are watching."));
    } else if (current->room.code[0]) {
        text_format(text, size, tr("This room is private. Its code is %s."), current->room.code);
    } else if (hosted && hosted->firewall_asks) {
        text_format(text, size,
                    tr("If the firewall asks, allow Caveman. Nobody coming? Options has a bot."));
    } else if (mode_at(current->room.next.mode)->cooperative) {
        text_format(text, size, "%s", tr("Options has a bot, or start alone."));
    } else {
        text_format(text, size, "%s", tr("Nobody coming? Options has a bot."));
    }
}

/* Returns its height. With a NULL canvas it only measures. */
static int draw_invitation(Canvas *canvas, Font *font, const InputState *input,
                           const CurrentGame *current, Rect box) {
    const Invitation *invitation = &current->invitation;
    int side = invitation_code_side(invitation, CODE_ROOM);
    if (canvas) {
        invitation_draw_code(canvas, invitation, box.x + box.width - side, box.y, CODE_ROOM);
    }
    TextStyle style = {.color = COLOR_PLAIN, .max_width = box.width - side - 6};
    int y = box.y + 2;
    y += text_wrap(canvas, font, box.x, y, style,
                   side ? tr("A friend scans the code, or opens:") : tr("A friend can join at:"));
    style.color = COLOR_YELLOW;
    for (int i = 0; i < invitation->count; i++) {
        y += text_wrap(canvas, font, box.x, y, style, invitation->shown[i]);
    }
    char text[ROW_TEXT_SIZE];
    if (invitation->count == 1) {
        text_format(text, sizeof text, tr("Click it or press %s to copy it."),
                    command_label(&input->controls.host, COMMAND_COPY, DEVICE_KEYBOARD).text);
        style.color = COLOR_QUIET;
        y += text_wrap(canvas, font, box.x, y, style,
                       input->device == DEVICE_TOUCH ? tr("Tap it to copy it.") : text);
    }
    write_advice(current, text, sizeof text);
    style.color = COLOR_WHITE;
    y += 2 + text_wrap(canvas, font, box.x, y + 2, style, text);
    return max_int(side, y - box.y) + 2;
}

static void draw(ScreenContext *context, void *self) {
    LobbyScreen *lobby = self;
    Display *display = context->display;
    Canvas *canvas = &display->canvas;
    const CurrentGame *current = context->current;
    char choices[ROW_TEXT_SIZE];
    next_match_describe(current, choices, sizeof choices);
    Rect box = {12, PANEL_TOP + 7, SCREEN_WIDTH - 24, 0};
    box.y += paint_paragraph(NULL, display->art, box, 0, COLOR_WHITE, choices);
    if (is_inviting(current)) {
        box.height = draw_invitation(NULL, display->art->font, context->input, current, box);
    }
    int legend_top = box.y + box.height;
    int bottom = legend_top + legend_draw(NULL, display->art, context->input, current, 0) + 5;
    *lobby = (LobbyScreen){{4, PANEL_TOP, SCREEN_WIDTH - 8, bottom - PANEL_TOP}, box};

    draw_top_bar(display, current);
    ui_panel(canvas, lobby->panel);
    paint_paragraph(canvas, display->art, box, PANEL_TOP + 7, COLOR_WHITE, choices);
    if (is_inviting(current)) {
        draw_invitation(canvas, display->art->font, context->input, current, box);
    }
    legend_draw(canvas, display->art, context->input, current, legend_top);
    chat_log_draw(display, &current->chat, context->now,
                  bottom + 2 + CHAT_LINES_KEPT * TEXT_LINE_HEIGHT, CHAT_LINES_KEPT);
    notices_draw(display, current, context->now);
}

static const ScreenKind kind = {.name = "lobby",
                                .describe = describe,
                                .command = command,
                                .draw = draw,
                                .plays = true,
                                .bright = true};

void lobby_screen_open(ScreenContext *context) {
    stack_push(context, &kind);
}
