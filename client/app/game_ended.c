#include "client/app/game_ended.h"

#include "client/screens/party/podium.h"
#include "client/screens/prompts/dialog.h"
#include "client/screens/room/enter.h"
#include "client/screens/room/leave.h"

static void join_again(ScreenContext *context) {
    Error error;
    if (!enter_remote_game(context, &context->current->target, NULL, &error)) {
        dialog_tell(context, "Could not join", error.text);
    }
}

static void watch_and_queue(ScreenContext *context) {
    context->current->target.spectate = context->current->target.queue = true;
    join_again(context);
}

/* Adds how the match ended, if it went on without this player. */
static Error explain(Session *session) {
    Error why;
    MatchResult result;
    const char *message = session_message(session);
    const MatchStatus *status = &result.status;
    if (session_state(session) != SESSION_SEAT_GONE || !session_take_result(session, &result)) {
        error_format(&why, "%s", message);
    } else if (status->winner != NO_SEAT) {
        error_format(&why, "%s %s won. The rounds stood at %d-%d.", message,
                     result.names[status->winner], status->seats[status->winner].wins,
                     status->seats[1 - status->winner].wins);
    } else {
        error_format(&why, "%s The match ended with %d points.", message,
                     status->seats[0].score + status->seats[1].score);
    }
    return why;
}

static void tell(ScreenContext *context, SessionState state, bool had_joined) {
    const CurrentGame *current = context->current;
    const char *why = current->why_ended.text;
    if (state == SESSION_WRONG_PASSWORD) {
        enter_with_password(context, &current->target, why);
    } else if (state == SESSION_FULL && !current->target.spectate) {
        dialog_ask(context, "The seats are taken", "You can watch, and play when it is your turn.",
                   "Watch and wait", watch_and_queue);
    } else if (state == SESSION_SEAT_GONE && current->kind == GAME_JOIN) {
        dialog_ask(context, "The match is over", why, "Join again", join_again);
    } else if (state == SESSION_LOST || state == SESSION_UNREACHABLE || !had_joined) {
        dialog_tell(context, had_joined ? "Connection lost" : "Could not join", why);
    } else {
        dialog_tell(context, "The game has ended", why);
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
