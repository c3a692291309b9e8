#include "client/screens/room/next_match.h"

#include <string.h>

#include "client/screens/room/chat_prompt.h"
#include "client/screens/room/leave.h"
#include "client/screens/room/options.h"
#include "client/screens/widgets/paint.h"
#include "shared/base/format.h"
#include "shared/base/language.h"

static bool is_ready(const CurrentGame *current) {
    int seat = current_game_seat(current);
    /* With the server silent, Back must lead out, not to a request that nobody answers. */
    return seat != NO_SEAT && current->room.seats[seat].ready && !current->reconnecting;
}

/* What Enter does between matches. */
typedef struct {
    const char *label; /* NULL for nothing */
    RequestKind request;
    int value;
} MainAction;

static MainAction main_action(const CurrentGame *current, const char *ready_label) {
    const RoomState *room = &current->room;
    int seat = current_game_seat(current);
    if (current_game_cup(current) == CUP_GATHERING) {
        bool may_start = current->kind == GAME_HOST && current->cup.bracket.count >= BRACKET_MIN;
        return (MainAction){may_start ? tr("Start now") : NULL, REQUEST_START_CUP, 1};
    }
    if (current_game_cup(current) != CUP_NONE && (seat == NO_SEAT || room->walkover_at == 0)) {
        return (MainAction){0};
    }
    if (seat == NO_SEAT) {
        bool waits = session_place_in_queue(current_game_session(current)) > 0;
        return (MainAction){waits ? tr("Only watch") : tr("Play next"), REQUEST_QUEUE, !waits};
    }
    if (is_ready(current)) {
        return (MainAction){0};
    }
    if (room_state_owes_seat(room, seat)) {
        return (MainAction){tr("Next player"), REQUEST_GIVE_SEAT, 1};
    }
    bool alone = !current_game_is_online(current) && room_state_players(room) < SEAT_COUNT;
    return (MainAction){ready_label, alone ? REQUEST_START_ALONE : REQUEST_READY, 1};
}

void next_match_hints(const InputState *input, const CurrentGame *current, Hints *hints,
                      const char *ready_label) {
    MainAction action = main_action(current, ready_label);
    if (action.label) {
        hints_add(hints, COMMAND_START, action.label);
    }
    hints_add(hints, COMMAND_OPTIONS, tr("Options"));
    if (current_game_is_online(current)) {
        hints_add(hints, COMMAND_CHAT, tr("Chat"));
    }
    /* In the lobby a gamepad's east button belongs to the caveman; Options has these too. */
    if (input->device != DEVICE_PAD || current->room.stage != STAGE_LOBBY) {
        // Translators: takes back having said Ready.
        hints_add(hints, COMMAND_BACK, is_ready(current) ? tr("Not ready") : tr("Leave"));
    }
}

static void do_main_action(ScreenContext *context) {
    CurrentGame *current = context->current;
    MainAction action = main_action(current, "");
    if (!action.label) {
        return;
    }
    audio_play_menu(context->audio, MENU_SOUND_CONFIRM);
    if (action.request != REQUEST_START_ALONE || mode_at(current->room.next.mode)->cooperative) {
        current_game_request(current, action.request, action.value);
    } else {
        options_screen_open(context);
        notify(context->notifier, tr("This mode needs two: add a bot"));
    }
}

void next_match_command(ScreenContext *context, const Command *command) {
    CurrentGame *current = context->current;
    if (command->kind == COMMAND_CONFIRM || command->kind == COMMAND_START) {
        do_main_action(context);
    } else if (command->kind == COMMAND_OPTIONS) {
        audio_play_menu(context->audio, MENU_SOUND_CONFIRM);
        options_screen_open(context);
    } else if (command->kind == COMMAND_CHAT && current_game_is_online(current)) {
        chat_prompt_open(context);
    } else if (command->kind == COMMAND_BACK) {
        audio_play_menu(context->audio, MENU_SOUND_BACK);
        if (is_ready(current)) {
            current_game_request(current, REQUEST_READY, 0);
        } else {
            leave_game_after_asking(context);
        }
    }
}

void next_match_describe(const CurrentGame *current, char *text, size_t size) {
    const Choices *next = &current->room.next;
    const Mode *mode = mode_at(next->mode);
    char terms[ROW_TEXT_SIZE] = "";
    for (const ModeOption *const *option = mode->options; *option; option++) {
        OptionWords words = (*option)->words(option_get(&next->values, *option, NO_SEAT));
        size_t used = strlen(terms);
        if (words.summary[0]) {
            text_format(terms + used, sizeof terms - used, " \u00b7 %s", words.summary);
        }
    }
    text_format(text, size, "%s \u00b7 %s%s", tr(mode->title), tr_level_text(next->level), terms);
}

void next_match_draw_readiness(Display *display, const CurrentGame *current, int seat, int x, int y,
                               Align align) {
    const SeatState *state = &current->room.seats[seat];
    TextStyle style = {.color = COLOR_QUIET, .align = align};
    const char *text = current_game_is_online(current) ? trc("state", "Not ready") : "";
    if (state->presence == SEAT_PRESENT && current_game_cup(current) != CUP_NONE &&
        current->room.walkover_at == 0) {
        return; /* there is no match to be ready for */
    }
    if (state->presence == SEAT_MISSING) {
        style.color = COLOR_ALARM;
        text = tr("No signal");
    } else if (state->presence == SEAT_EMPTY) {
        text = "";
    } else if (state->ready) {
        style.color = COLOR_GOOD;
        text = tr("Ready!");
    }
    text_draw(&display->canvas, display->art->font, x, y, style, text);
}
