/* Waiting for a match, with room to run about. */
#include "client/screens/screens.h"
#include "client/screens/sitting/between.h"
#include "client/screens/sitting/notices.h"
#include "client/screens/widgets/legend.h"
#include "client/screens/widgets/paint.h"

enum {
    PANEL_TOP = SCENE_HUD_HEIGHT + 3,
    NAME_WIDTH = 116,
    HEART_STRIDE = 10,
};

static void describe(App *app, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)menu;
    between_hints(app, hints, sitting_is_online(&app->sitting) ? "Ready" : "Start");
}

static bool is_inviting(const Sitting *sitting) {
    return sitting_is_online(sitting) && room_state_players(&sitting->room) < SEAT_COUNT;
}

static Rect panel_rect(const App *app) {
    const Sitting *sitting = &app->sitting;
    int lines = is_inviting(sitting) ? 3 + (sitting->addresses[1][0] != '\0') : 1;
    return (Rect){4, PANEL_TOP, SCREEN_WIDTH - 8,
                  12 + lines * TEXT_LINE_HEIGHT + legend_height(app)};
}

static bool command(App *app, void *self, const Command *command) {
    (void)self;
    if (command->kind == COMMAND_CLICK && rect_contains(panel_rect(app), command->x, command->y)) {
        options_screen_open(app);
    } else {
        between_command(app, command);
    }
    return true;
}

static void draw_seat(App *app, int seat) {
    const SeatState *state = &app->sitting.room.seats[seat];
    int x = seat == 0 ? 5 : SCREEN_WIDTH - 5, inward = seat == 0 ? 1 : -1;
    TextStyle style = {.color = palette_seat_color(seat),
                       .align = seat == 0 ? ALIGN_LEFT : ALIGN_RIGHT,
                       .max_width = NAME_WIDTH};
    if (state->presence == SEAT_EMPTY) {
        style.color = COLOR_GREY;
        text_draw(&app->canvas, app->art->font, x, 7, style, "Free seat");
        return;
    }
    text_draw(&app->canvas, app->art->font, x, 2, style, state->name);
    int hearts = app_guide(app)->has_hearts ? state->hearts : 0;
    for (int i = 0; i < hearts; i++) {
        art_stand(&app->canvas, app->art, "heart", x + inward * (4 + i * HEART_STRIDE), 22,
                  (PictureStyle){0});
    }
    between_draw_readiness(app, seat, x + inward * (hearts ? hearts * HEART_STRIDE + 3 : 0), 13,
                           style.align);
}

static void draw_top_bar(App *app) {
    const Sitting *sitting = &app->sitting;
    const RoomState *room = &sitting->room;
    Font *font = app->art->font;
    canvas_fill(&app->canvas, (Rect){0, 0, SCREEN_WIDTH, SCENE_HUD_HEIGHT}, COLOR_INK);
    paint_rule(&app->canvas, 0, SCENE_HUD_HEIGHT - 1, SCREEN_WIDTH);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        draw_seat(app, seat);
    }
    TextStyle style = {.color = COLOR_WHITE, .align = ALIGN_CENTER};
    if (room->seats[0].matches_won + room->seats[1].matches_won > 0) {
        text_print(&app->canvas, font, SCREEN_CENTER, 2, style, "Won %d-%d",
                   room->seats[0].matches_won, room->seats[1].matches_won);
    } else {
        text_draw(&app->canvas, font, SCREEN_CENTER, 2, style, "Lobby");
    }
    style.color = COLOR_QUIET;
    if (room->spectators > 0) {
        text_print(&app->canvas, font, SCREEN_CENTER, 13, style, "%d watching", room->spectators);
    } else if (sitting_is_online(sitting)) {
        text_print(&app->canvas, font, SCREEN_CENTER, 13, style, "%.0f ms",
                   (double)session_stats(sitting_session(sitting)).rtt_ms);
    }
}

/* Returns the y below it. */
static int draw_invitation(App *app, int y) {
    const Sitting *sitting = &app->sitting;
    TextStyle style = {.color = COLOR_YELLOW, .align = ALIGN_CENTER, .max_width = 296};
    for (int i = 0; i < INVITATION_ADDRESSES && sitting->addresses[i][0]; i++) {
        text_print(&app->canvas, app->art->font, SCREEN_CENTER, y, style, "%s %s",
                   i == 0 ? "A friend can join at" : "or at", sitting->addresses[i]);
        y += TEXT_LINE_HEIGHT;
    }
    style.color = COLOR_QUIET;
    const char *advice = mode_at(sitting->room.next.mode)->cooperative
                             ? "Under Options you can add a bot, or start alone."
                             : "Tired of waiting? Add a bot under Options.";
    text_draw(&app->canvas, app->art->font, SCREEN_CENTER, y, style,
              sitting_seat(sitting) == NO_SEAT ? "You are watching." : advice);
    return y + TEXT_LINE_HEIGHT;
}

static void draw(App *app, void *self) {
    (void)self;
    draw_top_bar(app);
    Rect panel = panel_rect(app);
    ui_panel(&app->canvas, panel);
    int y = panel.y + 7;
    between_draw_choices(app, y, "");
    y += TEXT_LINE_HEIGHT;
    if (is_inviting(&app->sitting)) {
        y = draw_invitation(app, y);
    }
    legend_draw(app, y);
    chat_log_draw(app, panel.y + panel.height + 2 + CHAT_LINES_KEPT * TEXT_LINE_HEIGHT,
                  CHAT_LINES_KEPT);
    notices_draw(app);
}

static const ScreenKind kind = {.name = "lobby",
                                .describe = describe,
                                .command = command,
                                .draw = draw,
                                .plays = true,
                                .bright = true};

void lobby_screen_open(App *app) {
    stack_push(app, &kind);
}
