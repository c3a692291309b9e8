#include "client/screens/room/lobby.h"

#include "client/screens/room/legend.h"
#include "client/screens/room/next_match.h"
#include "client/screens/room/notices.h"
#include "client/screens/room/options.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"

enum {
    PANEL_TOP = SCENE_HUD_HEIGHT + 3,
    NAME_WIDTH = 116,
    ICON_STRIDE = 10,
};

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)menu;
    next_match_hints(context->input, context->current, hints,
                     current_game_is_online(context->current) ? "Ready" : "Start");
}

static bool is_inviting(const CurrentGame *current) {
    return current_game_is_online(current) && room_state_players(&current->room) < SEAT_COUNT;
}

static Rect panel_rect(const InputState *input, const CurrentGame *current) {
    int addresses;
    game_addresses(current->game, &addresses);
    int lines = is_inviting(current) ? 2 + addresses : 1;
    return (Rect){4, PANEL_TOP, SCREEN_WIDTH - 8,
                  12 + lines * TEXT_LINE_HEIGHT + legend_height(input, current)};
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    (void)self;
    if (command->kind == COMMAND_CLICK &&
        rect_contains(panel_rect(context->input, context->current), command->x, command->y)) {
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

/* Returns the y below it. */
static int draw_invitation(Display *display, const CurrentGame *current, int y) {
    TextStyle style = {.color = COLOR_YELLOW, .align = ALIGN_CENTER, .max_width = 296};
    int count;
    const Address *addresses = game_addresses(current->game, &count);
    for (int i = 0; i < count; i++) {
        text_print(&display->canvas, display->art->font, SCREEN_CENTER, y, style, "%s %s",
                   i == 0 ? "A friend can join at" : "or at", address_text(&addresses[i]).text);
        y += TEXT_LINE_HEIGHT;
    }
    style.color = COLOR_QUIET;
    const char *advice = mode_at(current->room.next.mode)->cooperative
                             ? "Under Options you can add a bot, or start alone."
                             : "Tired of waiting? Add a bot under Options.";
    text_draw(&display->canvas, display->art->font, SCREEN_CENTER, y, style,
              current_game_seat(current) == NO_SEAT ? "You are watching." : advice);
    return y + TEXT_LINE_HEIGHT;
}

static void draw(ScreenContext *context, void *self) {
    (void)self;
    Display *display = context->display;
    draw_top_bar(display, context->current);
    Rect panel = panel_rect(context->input, context->current);
    ui_panel(&display->canvas, panel);
    int y = panel.y + 7;
    next_match_draw_choices(display, context->current, y, "");
    y += TEXT_LINE_HEIGHT;
    if (is_inviting(context->current)) {
        y = draw_invitation(display, context->current, y);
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
