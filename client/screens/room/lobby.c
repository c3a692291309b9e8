#include "client/screens/room/lobby.h"

#include <stdio.h>

#include "client/screens/room/invite.h"
#include "client/screens/room/legend.h"
#include "client/screens/room/next_match.h"
#include "client/screens/room/notices.h"
#include "client/screens/room/options.h"
#include "client/screens/room/orders.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"

enum {
    PANEL_TOP = SCENE_HUD_HEIGHT + 3,
    NAME_WIDTH = 116,
    ICON_STRIDE = 10,
    CODE_ROOM = 85,
};

static bool is_inviting(const CurrentGame *current) {
    return current_game_is_online(current) && (room_state_players(&current->room) < SEAT_COUNT ||
                                               current_game_cup(current) == CUP_GATHERING);
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)menu;
    next_match_hints(context->input, context->current, hints,
                     current_game_is_online(context->current) ? "Ready" : "Start");
}

/* The part of the panel that has the invitation. */
static Rect invitation_rect(const CurrentGame *current) {
    int side = invitation_code_side(&current->invitation, CODE_ROOM);
    return (Rect){12, PANEL_TOP + 7 + TEXT_LINE_HEIGHT, SCREEN_WIDTH - 24,
                  is_inviting(current) ? max_int(side, 5 * TEXT_LINE_HEIGHT) + 2 : 0};
}

static Rect panel_rect(const InputState *input, const CurrentGame *current) {
    return (Rect){4, PANEL_TOP, SCREEN_WIDTH - 8,
                  12 + TEXT_LINE_HEIGHT + invitation_rect(current).height +
                      legend_height(input, current)};
}

static bool is_click_in(const Command *command, Rect rect) {
    return command->kind == COMMAND_CLICK && rect_contains(rect, command->x, command->y);
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    (void)self;
    const CurrentGame *current = context->current;
    if (command->kind == COMMAND_BACK && orders_take(context->current, command)) {
        return true;
    }
    if (is_click_in(command, invitation_rect(current)) ||
        (command->kind == COMMAND_COPY && is_inviting(current))) {
        invite_copy_link(&current->invitation, &context->input->controls.host, context->notifier);
    } else if (is_click_in(command, panel_rect(context->input, current))) {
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
        text_draw(&display->canvas, display->art->font, x, 7, style, "Free seat");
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
        text_print(&display->canvas, font, SCREEN_CENTER, 2, style, "Won %d-%d",
                   room->seats[0].matches_won, room->seats[1].matches_won);
    } else {
        text_draw(&display->canvas, font, SCREEN_CENTER, 2, style, "Lobby");
    }
    style.color = COLOR_QUIET;
    if (room->spectators > 0) {
        text_print(&display->canvas, font, SCREEN_CENTER, 13, style, "%d watching",
                   room->spectators);
    } else if (current_game_is_online(current)) {
        text_print(&display->canvas, font, SCREEN_CENTER, 13, style, "%.0f ms",
                   (double)session_stats(current_game_session(current)).rtt_ms);
    }
}

static void write_advice(const CurrentGame *current, char *text, size_t size) {
    const CupState *cup = &current->cup;
    const HostedServer *hosted = game_hosted_server(current->game);
    if (cup->stage == CUP_GATHERING && cup->bracket.count == 0) {
        snprintf(text, size, "The Cup begins when %d have come.", cup->wanted);
    } else if (cup->stage == CUP_GATHERING) {
        snprintf(text, size, "The Cup has %d of its %d players. The latest is %s.",
                 cup->bracket.count, cup->wanted, cup->bracket.names[cup->bracket.count - 1]);
    } else if (current_game_seat(current) == NO_SEAT) {
        snprintf(text, size, "You are watching.");
    } else if (current->room.code[0]) {
        snprintf(text, size, "This room is private. Its code is %s.", current->room.code);
    } else if (hosted && hosted->firewall_asks) {
        snprintf(text, size,
                 "If the firewall asks, allow Caveman. Nobody coming? Options has a bot.");
    } else if (mode_at(current->room.next.mode)->cooperative) {
        snprintf(text, size, "Options has a bot, or start alone.");
    } else {
        snprintf(text, size, "Nobody coming? Options has a bot.");
    }
}

static void draw_invitation(Display *display, const InputState *input, const CurrentGame *current) {
    const Invitation *invitation = &current->invitation;
    Canvas *canvas = &display->canvas;
    Font *font = display->art->font;
    Rect box = invitation_rect(current);
    int side = invitation_code_side(invitation, CODE_ROOM);
    invitation_draw_code(canvas, invitation, box.x + box.width - side, box.y, CODE_ROOM);

    TextStyle style = {.color = COLOR_PLAIN, .max_width = box.width - side - 6};
    int y = box.y + 2;
    text_draw(canvas, font, box.x, y, style,
              side ? "A friend scans the code, or opens:" : "A friend can join at:");
    style.color = COLOR_YELLOW;
    for (int i = 0; i < invitation->count; i++) {
        text_draw(canvas, font, box.x, y += TEXT_LINE_HEIGHT, style, invitation->shown[i]);
    }
    style.color = COLOR_QUIET;
    if (invitation->count == 1 && input->device == DEVICE_TOUCH) {
        text_draw(canvas, font, box.x, y += TEXT_LINE_HEIGHT, style, "Tap it to copy it.");
    } else if (invitation->count == 1) {
        text_print(canvas, font, box.x, y += TEXT_LINE_HEIGHT, style,
                   "Click it or press %s to copy it.",
                   command_label(&input->controls.host, COMMAND_COPY, DEVICE_KEYBOARD).text);
    }
    char advice[ROW_TEXT_SIZE];
    write_advice(current, advice, sizeof advice);
    style.color = COLOR_WHITE;
    text_wrap(canvas, font, box.x, y + TEXT_LINE_HEIGHT + 2, style, advice);
}

static void draw(ScreenContext *context, void *self) {
    (void)self;
    Display *display = context->display;
    draw_top_bar(display, context->current);
    Rect panel = panel_rect(context->input, context->current);
    ui_panel(&display->canvas, panel);
    int y = panel.y + 7;
    next_match_draw_choices(display, context->current, y, "");
    y += TEXT_LINE_HEIGHT + invitation_rect(context->current).height;
    if (is_inviting(context->current)) {
        draw_invitation(display, context->input, context->current);
    }
    legend_draw(display, context->input, context->current, y);
    chat_log_draw(display, &context->current->chat, context->now,
                  panel.y + panel.height + 2 + CHAT_LINES_KEPT * TEXT_LINE_HEIGHT, CHAT_LINES_KEPT);
    notices_draw(display, context->current, context->now);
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
