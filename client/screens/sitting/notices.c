#include "client/screens/sitting/notices.h"

#include <stdio.h>

#include "client/screens/app.h"
#include "client/screens/widgets/paint.h"

enum {
    LINE_SIZE = 160
};

static void draw_notice(App *app, const char *title, const char *first, const char *second) {
    Rect panel = {28, 92, SCREEN_WIDTH - 56, second ? 66 : 54};
    TextStyle style = {.color = COLOR_WHITE, .align = ALIGN_CENTER, .max_width = panel.width - 16};
    paint_titled_panel(&app->canvas, app->art, panel, title);
    text_draw(&app->canvas, app->art->font, SCREEN_CENTER, panel.y + 34, style, first);
    style.color = COLOR_QUIET;
    text_draw(&app->canvas, app->art->font, SCREEN_CENTER, panel.y + 46, style,
              second ? second : "");
}

bool notices_draw(App *app) {
    const Sitting *sitting = &app->sitting;
    const RoomState *room = &sitting->room;
    int32_t tick = session_room_tick(sitting_session(sitting));
    char first[LINE_SIZE], second[LINE_SIZE];
    if (sitting->reconnecting) {
        snprintf(second, sizeof second, "Trying for another %d s",
                 paint_seconds((int)((sitting->gives_up_at - app->now) / TICK_US)));
        draw_notice(app, "Reconnecting", "The server has gone silent.", second);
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
            draw_notice(app, "Waiting", first, second);
            return true;
        }
    }
    if (sitting_is_paused(sitting)) {
        snprintf(first, sizeof first, "by %s", room->seats[room->paused_by].name);
        draw_notice(app, "Paused", first, NULL);
    } else if (room->runs_from != TICK_NEVER) {
        art_stand(&app->canvas, app->art, "countdown", SCREEN_CENTER, 108,
                  (PictureStyle){.frame = paint_seconds(room->runs_from - tick) - 1});
    }
    return true;
}
