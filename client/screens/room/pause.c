#include "client/screens/room/pause.h"

#include "client/screens/menus/how_to_play.h"
#include "client/screens/menus/settings.h"
#include "client/screens/prompts/dialog.h"
#include "client/screens/room/chat_prompt.h"
#include "client/screens/room/leave.h"
#include "client/screens/room/people.h"
#include "client/screens/stack.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/language.h"
#include "shared/platform/time.h"

enum {
    SURPRISE_US = US_PER_SECOND / 2
};

enum {
    ROW_RESUME,
    ROW_RESTART,
    ROW_CHAT,
    ROW_PEOPLE,
    ROW_SETTINGS,
    ROW_HELP,
    ROW_PICTURE,
    ROW_LEAVE,
};

typedef struct {
    bool resuming;
} PauseScreen;
SCREEN_STATE(PauseScreen);

/* Seconds until this machine may resume. */
static int wait_to_resume(const CurrentGame *current) {
    int seat = current_game_seat(current);
    if (!current_game_is_paused(current) || !current_game_is_online(current) || seat == NO_SEAT ||
        current->room.paused_by == seat) {
        return 0;
    }
    return paint_seconds(current->room.paused_at + PAUSE_OWNED_TICKS -
                         session_room_tick(current_game_session(current)));
}

static bool is_asking(const CurrentGame *current) {
    for (int player = 0; player < current->people_count; player++) {
        if (session_is_requesting(game_session(current->game, player))) {
            return true;
        }
    }
    return false;
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self;
    const CurrentGame *current = context->current;
    bool online = current_game_is_online(current);
    bool paused = current_game_is_paused(current) || is_asking(current);
    menu->shape = (MenuShape){.title = paused ? tr("Paused") : tr("Menu"),
                              .width = 248,
                              .header = (online ? 2 : 1) * TEXT_LINE_HEIGHT + 6,
                              .centered = true};
    bool resumes = paused && current_game_seat(current) != NO_SEAT;
    Row *row = menu_button(menu, ROW_RESUME, resumes ? tr("Resume") : tr("Back to the match"));
    if (wait_to_resume(current) > 0) {
        row_label(row, tr("You may resume in %d s"), wait_to_resume(current));
        row->disabled = true;
    }
    if (online) {
        menu_button(menu, ROW_CHAT, tr("Chat"));
        menu_button(menu, ROW_PEOPLE, tr("People"));
    } else if (current->party.kind == PARTY_NONE) {
        menu_button(menu, ROW_RESTART, tr("Restart the match"));
    }
    menu_button(menu, ROW_SETTINGS, tr("Settings"));
    menu_button(menu, ROW_HELP, tr("How to play"));
    menu_button(menu, ROW_PICTURE, tr("Save a picture"));
    menu_button(menu, ROW_LEAVE, tr("Leave the match"));
    hints_add(hints, COMMAND_UP, tr("Move"));
    hints_add(hints, COMMAND_CONFIRM, tr("Choose"));
    hints_add(hints, COMMAND_BACK, resumes ? tr("Resume") : tr("Back"));
}

static void resume(ScreenContext *context, PauseScreen *pause) {
    const CurrentGame *current = context->current;
    if (current_game_seat(current) == NO_SEAT) {
        stack_pop(context);
    } else if (wait_to_resume(current) > 0) {
        audio_play_menu(context->audio, MENU_SOUND_REFUSE);
    } else {
        current_game_request(current, REQUEST_RESUME, 0);
        pause->resuming = true;
    }
}

static bool command(ScreenContext *context, void *self, const Command *command) {
    /* Whoever did not pause is still jumping, with a button that here means Choose. */
    bool decides = command->kind == COMMAND_CONFIRM || command->kind == COMMAND_BACK;
    if (decides && command->moves &&
        context->now - stack_top(context->stack)->opened_at < SURPRISE_US) {
        return true;
    }
    if (command->kind == COMMAND_BACK || command->kind == COMMAND_START) {
        resume(context, self);
        return true;
    }
    if (command->kind == COMMAND_CHAT && current_game_is_online(context->current)) {
        chat_prompt_open(context);
        return true;
    }
    return false;
}

static void restart(ScreenContext *context) {
    session_request(current_game_session(context->current), REQUEST_RESTART, 0);
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    switch (pick.id) {
    case ROW_RESUME:
        resume(context, self);
        break;
    case ROW_RESTART:
        dialog_ask(context, tr("Restart?"), tr("This match will not count."), tr("Restart"),
                   restart);
        break;
    case ROW_CHAT:
        chat_prompt_open(context);
        break;
    case ROW_PEOPLE:
        people_screen_open(context);
        break;
    case ROW_SETTINGS:
        settings_screen_open(context);
        break;
    case ROW_HELP:
        how_to_play_screen_open(context);
        break;
    case ROW_PICTURE:
        context->requests->picture = true;
        break;
    default:
        leave_game_after_asking(context);
    }
}

static void update(ScreenContext *context, void *self) {
    const PauseScreen *pause = self;
    if (pause->resuming && !current_game_is_paused(context->current)) {
        stack_pop(context);
    }
}

static void draw(ScreenContext *context, void *self) {
    (void)self;
    Display *display = context->display;
    const CurrentGame *current = context->current;
    const RoomState *room = &current->room;
    Rect header = menu_header(&context->stack->menu);
    TextStyle style = {.color = COLOR_ALARM, .align = ALIGN_CENTER, .max_width = header.width};
    if (current_game_is_paused(current)) {
        style.color = palette_seat_color(room->paused_by);
        text_print(&display->canvas, display->art->font, SCREEN_CENTER, header.y, style,
                   tr("Paused by %s"), room->seats[room->paused_by].name);
    } else if (!is_asking(current) && room->runs_from != TICK_NEVER) {
        text_draw(&display->canvas, display->art->font, SCREEN_CENTER, header.y, style,
                  tr("The match goes on!"));
    }
    int seat = current_game_seat(current);
    if (current_game_is_online(current) && seat != NO_SEAT) {
        int left = room->seats[seat].pauses_left;
        style.color = COLOR_QUIET;
        text_print(&display->canvas, display->art->font, SCREEN_CENTER, header.y + TEXT_LINE_HEIGHT,
                   style, trn("You have %d pause left", "You have %d pauses left", left), left);
    }
    chat_log_draw(display, &current->chat, context->now, HINTS_TOP, 2);
}

static const ScreenKind kind = {.name = "pause",
                                .describe = describe,
                                .command = command,
                                .pick = pick,
                                .update = update,
                                .draw = draw};

void pause_screen_open(ScreenContext *context) {
    audio_play_menu(context->audio, MENU_SOUND_PAUSE);
    stack_push(context, &kind);
}
