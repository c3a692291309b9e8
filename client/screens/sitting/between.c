#include "client/screens/sitting/between.h"

#include <stdio.h>

#include "client/screens/screens.h"
#include "client/screens/widgets/paint.h"

static bool is_ready(const Sitting *sitting) {
    int seat = sitting_seat(sitting);
    /* With the server silent, Back must lead out, not to a request that nobody answers. */
    return seat != NO_SEAT && sitting->room.seats[seat].ready && !sitting->reconnecting;
}

void between_hints(const App *app, Hints *hints, const char *ready_label) {
    const Sitting *sitting = &app->sitting;
    if (sitting_seat(sitting) != NO_SEAT && !is_ready(sitting)) {
        hints_add(hints, COMMAND_START, ready_label);
    }
    hints_add(hints, COMMAND_OPTIONS, "Options");
    if (sitting_is_online(sitting)) {
        hints_add(hints, COMMAND_CHAT, "Chat");
    }
    /* In the lobby a gamepad's east button belongs to the caveman; Options has these too. */
    if (app->device != DEVICE_PAD || sitting->room.stage != STAGE_LOBBY) {
        hints_add(hints, COMMAND_BACK, is_ready(sitting) ? "Not ready" : "Leave");
    }
}

static void get_ready(App *app) {
    Sitting *sitting = &app->sitting;
    if (sitting_seat(sitting) == NO_SEAT) {
        return;
    }
    audio_play_menu(app->audio, MENU_SOUND_CONFIRM);
    if (sitting_is_online(sitting) || room_state_players(&sitting->room) == SEAT_COUNT) {
        sitting_request(sitting, REQUEST_READY, 1);
    } else if (mode_at(sitting->room.next.mode)->cooperative) {
        sitting_request(sitting, REQUEST_START_ALONE, 0);
    } else {
        options_screen_open(app);
        app_notify(app, "This mode needs two: add a bot");
    }
}

void between_command(App *app, const Command *command) {
    Sitting *sitting = &app->sitting;
    if (command->kind == COMMAND_CONFIRM || command->kind == COMMAND_START) {
        get_ready(app);
    } else if (command->kind == COMMAND_OPTIONS) {
        audio_play_menu(app->audio, MENU_SOUND_CONFIRM);
        options_screen_open(app);
    } else if (command->kind == COMMAND_CHAT && sitting_is_online(sitting)) {
        chat_log_ask(app);
    } else if (command->kind == COMMAND_BACK) {
        audio_play_menu(app->audio, MENU_SOUND_BACK);
        if (is_ready(sitting)) {
            sitting_request(sitting, REQUEST_READY, 0);
        } else {
            sitting_ask_to_leave(app);
        }
    }
}

void between_draw_choices(App *app, int y, const char *before) {
    const Choices *next = &app->sitting.room.next;
    const Mode *mode = mode_at(next->mode);
    char terms[32] = "";
    if (mode_guide(mode)->has_pace) {
        snprintf(terms, sizeof terms, " \u00b7 %s pace", next->gentle ? "gentle" : "full");
    } else if (mode_guide(mode)->has_rounds) {
        snprintf(terms, sizeof terms, " \u00b7 first to %d", next->rounds);
    }
    text_print(&app->canvas, app->art->font, SCREEN_CENTER, y,
               (TextStyle){.color = COLOR_WHITE, .align = ALIGN_CENTER, .max_width = 288},
               "%s%s \u00b7 %s%s", before, mode->title, next->level, terms);
}

void between_draw_readiness(App *app, int seat, int x, int y, Align align) {
    const SeatState *state = &app->sitting.room.seats[seat];
    TextStyle style = {.color = COLOR_QUIET, .align = align};
    const char *text = sitting_is_online(&app->sitting) ? "Not ready" : "";
    if (state->presence == SEAT_MISSING) {
        style.color = COLOR_ALARM;
        text = "No signal";
    } else if (state->presence == SEAT_EMPTY) {
        text = "";
    } else if (state->ready) {
        style.color = COLOR_GOOD;
        text = "Ready!";
    }
    text_draw(&app->canvas, app->art->font, x, y, style, text);
}
