#include "client/screens/room/notices.h"

#include "client/screens/widgets/paint.h"
#include "shared/base/format.h"
#include "shared/base/language.h"

enum {
    LINE_SIZE = 256
};

static void draw_notice(Display *display, const char *title, const char *first,
                        const char *second) {
    Rect column = {36, 0, SCREEN_WIDTH - 72, 0};
    int height = paint_paragraph(NULL, display->art, column, 0, COLOR_WHITE, first);
    Rect panel = {column.x - 8, 92, column.width + 16,
                  42 + height +
                      paint_paragraph(NULL, display->art, column, 0, COLOR_QUIET, second)};
    paint_titled_panel(&display->canvas, display->art, panel, title);
    paint_paragraph(&display->canvas, display->art, column, panel.y + 34, COLOR_WHITE, first);
    paint_paragraph(&display->canvas, display->art, column, panel.y + 34 + height, COLOR_QUIET,
                    second);
}

bool notices_draw(Display *display, const CurrentGame *current, int64_t now) {
    const RoomState *room = &current->room;
    int32_t tick = session_room_tick(current_game_session(current));
    char first[LINE_SIZE], second[LINE_SIZE];
    if (current->reconnecting) {
        text_format(second, sizeof second, tr("Trying for another %d s"),
                    paint_seconds((int)((current->gives_up_at - now) / TICK_US)));
        draw_notice(display, tr("Reconnecting"), tr("The server has gone silent."), second);
        return true;
    }
    if (!room_state_is_paused(room, tick)) {
        return false;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (room->seats[seat].presence == SEAT_MISSING) {
            text_format(first, sizeof first, tr("%s is missing."), room->seats[seat].name);
            text_format(second, sizeof second, tr("The seat is held for another %d s"),
                        paint_seconds(room->seats[seat].held_until - tick));
            draw_notice(display, tr("Waiting"), first, second);
            return true;
        }
    }
    if (current_game_is_paused(current)) {
        text_format(first, sizeof first, tr("Paused by %s"), room->seats[room->paused_by].name);
        draw_notice(display, tr("Paused"), first, "");
    } else if (room->runs_from != TICK_NEVER) {
        art_stand(&display->canvas, display->art, "countdown", SCREEN_CENTER, 108,
                  (PictureStyle){.frame = paint_seconds(room->runs_from - tick) - 1});
    }
    return true;
}
