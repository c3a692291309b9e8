#include "client/screens/room/notices.h"

#include <stdio.h>

#include "client/screens/widgets/paint.h"

enum {
    LINE_SIZE = 160
};

static void draw_notice(Display *display, const char *title, const char *first,
                        const char *second) {
    Rect panel = {28, 92, SCREEN_WIDTH - 56, second ? 66 : 54};
    TextStyle style = {.color = COLOR_WHITE, .align = ALIGN_CENTER, .max_width = panel.width - 16};
    paint_titled_panel(&display->canvas, display->art, panel, title);
    text_draw(&display->canvas, display->art->font, SCREEN_CENTER, panel.y + 34, style, first);
    style.color = COLOR_QUIET;
    text_draw(&display->canvas, display->art->font, SCREEN_CENTER, panel.y + 46, style,
              second ? second : "");
}

bool notices_draw(Display *display, const CurrentGame *current, int64_t now) {
    const RoomState *room = &current->room;
    int32_t tick = session_room_tick(current_game_session(current));
    char first[LINE_SIZE], second[LINE_SIZE];
    if (current->reconnecting) {
        snprintf(second, sizeof second, "Trying for another %d s",
                 paint_seconds((int)((current->gives_up_at - now) / TICK_US)));
        draw_notice(display, "Reconnecting", "The server has gone silent.", second);
        return true;
    }
    if (!room_state_is_paused(room, tick)) {
        return false;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (room->seats[seat].presence == SEAT_MISSING) {
            snprintf(first, sizeof first, "%s is missing.", room->seats[seat].name);
            snprintf(second, sizeof second, "The seat is held for another %d s",
                     paint_seconds(room->seats[seat].held_until - tick));
            draw_notice(display, "Waiting", first, second);
            return true;
        }
    }
    if (current_game_is_paused(current)) {
        snprintf(first, sizeof first, "by %s", room->seats[room->paused_by].name);
        draw_notice(display, "Paused", first, NULL);
    } else if (room->runs_from != TICK_NEVER) {
        art_stand(&display->canvas, display->art, "countdown", SCREEN_CENTER, 108,
                  (PictureStyle){.frame = paint_seconds(room->runs_from - tick) - 1});
    }
    return true;
}
