#include "client/screens/room/leave.h"

#include "client/screens/prompts/dialog.h"
#include "client/screens/stack.h"
#include "client/store/saved_replays.h"
#include "shared/base/language.h"

void leave_game(ScreenContext *context) {
    CurrentGame *current = context->current;
    if (!current->game) {
        return;
    }
    stack_pop_to(context, current->depth);
    game_close(current->game);
    current->game = NULL;
    current->has_view = false;
    context->input->controls.two_players = false;
    scene_reset(context->display->scene);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        scene_name_buttons(context->display->scene, seat, "", "", "");
        scene_name_directions(context->display->scene, seat, "");
    }
    Error warning;
    if (!saved_replays_prune(&warning)) {
        notify_warning(context->notifier, &warning);
    }
}

static bool is_still_in_cup(const CurrentGame *current) {
    int entrant = session_entrant(current_game_session(current));
    return current_game_cup(current) == CUP_PLAYING && entrant != NO_ENTRANT &&
           !bracket_is_out(&current->cup.bracket, entrant);
}

void leave_game_after_asking(ScreenContext *context) {
    const CurrentGame *current = context->current;
    const RoomState *room = &current->room;
    bool others =
        current_game_is_online(current) && !current->has_bot && room_state_players(room) > 1;
    const char *cost = NULL;
    if (current->kind == GAME_HOST &&
        (others || room->spectators > 0 || current_game_cup(current) == CUP_PLAYING)) {
        cost = tr("You are the host, so the game ends for everyone.");
    } else if (current->party.kind != PARTY_NONE) {
        cost = local_party_is_over(&current->party)
                   ? NULL
                   : tr("The party ends, and its results are lost.");
    } else if (is_still_in_cup(current)) {
        cost = tr("You will give up your place in the Cup.");
    } else if (current_game_seat(current) == NO_SEAT || current_game_cup(current) == CUP_OVER) {
        cost = NULL;
    } else if (room->stage == STAGE_MATCH) {
        cost = tr("You will give up this match.");
    } else if (others) {
        cost = tr("You will give up your seat.");
    }
    if (cost && !current->is_trial) {
        dialog_ask(context, tr("Leave?"), cost, tr("Leave"), leave_game);
    } else {
        leave_game(context);
    }
}
