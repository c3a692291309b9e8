#include "client/screens/room/people.h"

#include "client/screens/prompts/text_entry.h"
#include "client/screens/room/enter.h"
#include "client/screens/room/leave.h"
#include "client/screens/stack.h"
#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/base/numbers.h"

enum {
    LINES_IN_VIEW = 10
};

enum {
    ROW_MUTE,
    ROW_PRIVATE,
    ROW_CODE,
    ROW_PARTNER,
    /* These two have a member's number as their tag. */
    ROW_REMOVE,
    ROW_BAN,
};

static void list_rooms(const CurrentGame *current, Menu *menu) {
    if (current_game_seat(current) != NO_SEAT && !current->room.code[0]) {
        menu_button(menu, ROW_PRIVATE, tr("Private room"))->help =
            tr("Only friends with its link or its code get in.");
    }
    menu_button(menu, ROW_CODE, tr("Type a room's code"))->help =
        tr("To join a friend's private room on this server.");
    if (current_game_seat(current) != NO_SEAT && room_state_players(&current->room) == SEAT_COUNT) {
        menu_button(menu, ROW_PARTNER, tr("Find another partner"))->help =
            tr("You move to another room.");
    }
}

static void list_guests(const CurrentGame *current, Menu *menu) {
    const RoomState *room = &current->room;
    const Session *bot = current->has_bot ? game_session(current->game, 1) : NULL;
    for (int member = 0; member < MEMBERS_MAX; member++) {
        const char *name = member < SEAT_COUNT ? room->seats[member].name
                                               : room->spectator_names[member - SEAT_COUNT];
        bool is_there = member < SEAT_COUNT ? room->seats[member].presence != SEAT_EMPTY : name[0];
        if (!is_there || member == session_member(current_game_session(current)) ||
            (bot && member == session_member(bot))) {
            continue;
        }
        Row *row = menu_button(menu, ROW_REMOVE, "");
        row_label(row, tr("Remove %s"), name);
        row->help = tr("They can join again.");
        row->tag = member;
        row = menu_button(menu, ROW_BAN, "");
        row_label(row, tr("Ban %s"), name);
        row->help = tr("Nobody at their address can join you again.");
        row->tag = member;
    }
}

static void describe(ScreenContext *context, void *self, Menu *menu, Hints *hints) {
    (void)self, (void)hints;
    const CurrentGame *current = context->current;
    menu->shape =
        (MenuShape){.title = tr("People"), .width = 284, .value_width = 60, .help_lines = 1};
    menu_switch(menu, ROW_MUTE, tr("Mute chat"), current->chat.muted)->help = tr("Nobody is told.");
    if (current->kind == GAME_HOST) {
        list_guests(current, menu);
    } else if (current->room.stage != STAGE_MATCH && current_game_cup(current) == CUP_NONE) {
        list_rooms(current, menu);
    }
    menu->shape.lines = min_int(menu->count, LINES_IN_VIEW);
}

static bool take_code(ScreenContext *context, void *owner, const char *text, Error *problem) {
    (void)owner;
    JoinTarget target = {.address = context->current->target.address, .room = ANY_ROOM};
    text_format(target.address.fragment.room, sizeof target.address.fragment.room, "%s", text);
    if (!address_code(&target.address)) {
        return error_set(problem, "A code has six letters and digits, such as KQ7M2X.");
    }
    leave_game(context);
    return enter_remote_game(context, &target, NULL, problem);
}

static void pick(ScreenContext *context, void *self, Pick pick) {
    (void)self;
    static const RequestKind requests[] = {[ROW_PRIVATE] = REQUEST_PRIVATE,
                                           [ROW_PARTNER] = REQUEST_NEW_PARTNER,
                                           [ROW_REMOVE] = REQUEST_KICK,
                                           [ROW_BAN] = REQUEST_BAN};
    CurrentGame *current = context->current;
    if (pick.id == ROW_MUTE) {
        current->chat = (ChatLog){.muted = !current->chat.muted};
    } else if (pick.id == ROW_CODE) {
        text_entry_open(context, &(TextPrompt){.title = tr("Room's code"),
                                               .note = tr("Your friend's lobby shows it."),
                                               .max_letters = ROOM_CODE_LETTERS,
                                               .done = take_code});
    } else {
        session_request(current_game_session(current), requests[pick.id], (int)pick.tag);
        stack_pop_to(context, context->stack->depth - (current->room.stage == STAGE_MATCH ? 1 : 2));
    }
}

static const ScreenKind kind = {.name = "people", .describe = describe, .pick = pick};

void people_screen_open(ScreenContext *context) {
    stack_push(context, &kind);
}
