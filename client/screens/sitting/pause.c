/* The menu over a match. Pausing is a request to the room, which may say no: then the match goes
 * on behind this menu, as it does for a spectator. */
#include "client/screens/picture.h"
#include "client/screens/screens.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/platform.h"

enum {
    SURPRISE_US = US_PER_SECOND / 2
};

enum {
    ROW_RESUME,
    ROW_CHAT,
    ROW_SETTINGS,
    ROW_HELP,
    ROW_PICTURE,
    ROW_LEAVE,
};

typedef struct {
    bool resuming;
} Pause;
SCREEN_STATE(Pause);

/* Seconds until this machine may resume. */
static int wait_to_resume(const Sitting *sitting) {
    int seat = sitting_seat(sitting);
    if (!sitting_is_paused(sitting) || !sitting_is_online(sitting) || seat == NO_SEAT ||
        sitting->room.paused_by == seat) {
        return 0;
    }
    return paint_seconds(sitting->room.paused_at + PAUSE_OWNED_TICKS -
                         session_room_tick(sitting_session(sitting)));
}

static bool is_asking(const Sitting *sitting) {
    for (int player = 0; player < sitting->people_count; player++) {
        if (session_is_requesting(game_session(sitting->game, player))) {
            return true;
        }
    }
    return false;
}

static void describe(App *app, void *self, Menu *menu, Hints *hints) {
    (void)self;
    const Sitting *sitting = &app->sitting;
    bool online = sitting_is_online(sitting);
    bool paused = sitting_is_paused(sitting) || is_asking(sitting);
    menu->shape = (MenuShape){.title = paused ? "Paused" : "Menu",
                              .width = 220,
                              .header = (online ? 2 : 1) * TEXT_LINE_HEIGHT + 6,
                              .centered = true};
    bool resumes = paused && sitting_seat(sitting) != NO_SEAT;
    Row *row = menu_button(menu, ROW_RESUME, resumes ? "Resume" : "Back to the match");
    if (wait_to_resume(sitting) > 0) {
        row_label(row, "You may resume in %d s", wait_to_resume(sitting));
        row->disabled = true;
    }
    if (online) {
        menu_button(menu, ROW_CHAT, "Chat");
    }
    menu_button(menu, ROW_SETTINGS, "Settings");
    menu_button(menu, ROW_HELP, "How to play");
    menu_button(menu, ROW_PICTURE, "Save a picture");
    menu_button(menu, ROW_LEAVE, "Leave the match");
    hints_add(hints, COMMAND_UP, "Move");
    hints_add(hints, COMMAND_CONFIRM, "Choose");
    hints_add(hints, COMMAND_BACK, resumes ? "Resume" : "Back");
}

static void resume(App *app, Pause *pause) {
    const Sitting *sitting = &app->sitting;
    if (sitting_seat(sitting) == NO_SEAT) {
        stack_pop(app);
    } else if (wait_to_resume(sitting) > 0) {
        audio_play_menu(app->audio, MENU_SOUND_REFUSE);
    } else {
        sitting_request(sitting, REQUEST_RESUME, 0);
        pause->resuming = true;
    }
}

static bool command(App *app, void *self, const Command *command) {
    /* Whoever did not pause is still jumping, with a button that here means Choose. */
    bool decides = command->kind == COMMAND_CONFIRM || command->kind == COMMAND_BACK;
    if (decides && command->moves && app->now - stack_top(app)->opened_at < SURPRISE_US) {
        return true;
    }
    if (command->kind == COMMAND_BACK || command->kind == COMMAND_START) {
        resume(app, self);
        return true;
    }
    if (command->kind == COMMAND_CHAT && sitting_is_online(&app->sitting)) {
        chat_log_ask(app);
        return true;
    }
    return false;
}

static void pick(App *app, void *self, Pick pick) {
    switch (pick.id) {
    case ROW_RESUME:
        resume(app, self);
        break;
    case ROW_CHAT:
        chat_log_ask(app);
        break;
    case ROW_SETTINGS:
        settings_screen_open(app);
        break;
    case ROW_HELP:
        how_to_play_screen_open(app);
        break;
    case ROW_PICTURE:
        app_draw_backdrop(app); /* a picture of the match, not of this menu */
        picture_take(app);
        break;
    default:
        sitting_ask_to_leave(app);
    }
}

static void update(App *app, void *self) {
    const Pause *pause = self;
    if (pause->resuming && !sitting_is_paused(&app->sitting)) {
        stack_pop(app);
    }
}

static void draw(App *app, void *self) {
    (void)self;
    const Sitting *sitting = &app->sitting;
    const RoomState *room = &sitting->room;
    Rect header = menu_header(&app->menu);
    TextStyle style = {.color = COLOR_ALARM, .align = ALIGN_CENTER, .max_width = header.width};
    if (sitting_is_paused(sitting)) {
        style.color = palette_seat_color(room->paused_by);
        text_print(&app->canvas, app->art->font, SCREEN_CENTER, header.y, style, "by %s",
                   room->seats[room->paused_by].name);
    } else if (!is_asking(sitting) && room->runs_from != TICK_NEVER) {
        text_draw(&app->canvas, app->art->font, SCREEN_CENTER, header.y, style,
                  "The match goes on!");
    }
    int seat = sitting_seat(sitting);
    if (sitting_is_online(sitting) && seat != NO_SEAT) {
        int left = room->seats[seat].pauses_left;
        style.color = COLOR_QUIET;
        text_print(&app->canvas, app->art->font, SCREEN_CENTER, header.y + TEXT_LINE_HEIGHT, style,
                   "You have %d pause%s left", left, left == 1 ? "" : "s");
    }
    chat_log_draw(app, HINTS_TOP, 2);
}

static const ScreenKind kind = {.name = "pause",
                                .describe = describe,
                                .command = command,
                                .pick = pick,
                                .update = update,
                                .draw = draw};

void pause_screen_open(App *app) {
    audio_play_menu(app->audio, MENU_SOUND_PAUSE);
    stack_push(app, &kind);
}

void pause_if_local(App *app) {
    const Sitting *sitting = &app->sitting;
    if (sitting->has_view && !sitting_is_online(sitting) && sitting->room.stage == STAGE_MATCH) {
        session_request(sitting_session(sitting), REQUEST_PAUSE, 0);
    }
}
