#include "client/app/game_ended.h"

#include "client/screens/party/podium.h"
#include "client/screens/prompts/dialog.h"
#include "client/screens/room/enter.h"
#include "client/screens/room/leave.h"
#include "shared/base/language.h"

static void join_again(ScreenContext *context) {
    Error error;
    if (!enter_remote_game(context, &context->current->target, NULL, &error)) {
        dialog_tell(context, tr("Could not join"), error.shown);
    }
}

static void watch_and_queue(ScreenContext *context) {
    context->current->target.spectate = context->current->target.queue = true;
    join_again(context);
}

/* Adds how the match ended, if it went on without this player. */
static Error explain(Session *session) {
    Error why = *session_ending(session), outcome;
    MatchResult result;
    const MatchStatus *status = &result.status;
    if (session_state(session) != SESSION_SEAT_GONE || !session_take_result(session, &result)) {
        return why;
    }
    if (status->winner != NO_SEAT) {
        error_format(&outcome, "%s won. The rounds stood at %d-%d.", result.names[status->winner],
                     status->seats[status->winner].wins, status->seats[1 - status->winner].wins);
    } else {
        error_format(&outcome, "The match ended with a score of %d.",
                     status->seats[0].score + status->seats[1].score);
    }
    error_join(&why, " ", &outcome);
    return why;
}

static void tell(ScreenContext *context, SessionState state, bool had_joined) {
    const CurrentGame *current = context->current;
    const char *why = current->why_ended.shown;
    if (state == SESSION_WRONG_PASSWORD) {
        enter_with_password(context, &current->target, why);
    } else if (state == SESSION_FULL && !current->target.spectate) {
        dialog_ask(context, tr("The seats are taken"),
                   tr("You can watch, and play when it is your turn."), tr("Watch and wait"),
                   watch_and_queue);
    } else if (state == SESSION_SEAT_GONE && current->kind == GAME_JOIN) {
        dialog_ask(context, tr("The match is over"), why, tr("Join again"), join_again);
    } else if (state == SESSION_LOST || state == SESSION_UNREACHABLE || !had_joined) {
        dialog_tell(context, had_joined ? tr("Connection lost") : tr("Could not join"), why);
    } else {
        dialog_tell(context, tr("The game has ended"), why);
    }
}

void game_ended(ScreenContext *context, ExitCode *exit_code) {
    CurrentGame *current = context->current;
    SessionState state = session_state(current_game_session(current));
    current->why_ended = explain(current_game_session(current));
    bool had_joined = current->has_view;
    leave_game(context);
    if (current_game_cup(current) == CUP_OVER) { /* a server stops after its Cup */
        podium_screen_open(context, &current->cup.bracket, current->cup.looks);
        return;
    }
    notify_log(&current->why_ended);
    if (current->decides_exit_code && state >= SESSION_LOST) {
        *exit_code = state < SESSION_UNREACHABLE ? EXIT_FAILED : EXIT_NOT_JOINED;
    }
    tell(context, state, had_joined);
}
